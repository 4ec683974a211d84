// Written by `python -m tools.generate.page_types`.
export type Struct = {
};
