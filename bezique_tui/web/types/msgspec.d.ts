// Written by `python -m tools.page_types`.
export type Struct = {
};
