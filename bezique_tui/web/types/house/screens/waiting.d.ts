// Written by `python -m tools.generate.page_types`.
export type Waiting = {
  status: import("host/house/sentences").Text;
  terms: import("host/house/sentences").Text;
  text: import("host/house/sentences").Text;
  code: import("host/house/screens/links").QrLink;
  others_heading: import("host/house/sentences").Text;
  others: Array<import("host/house/starting").Offered>;
  close: import("host/house/sentences").Text;
};
