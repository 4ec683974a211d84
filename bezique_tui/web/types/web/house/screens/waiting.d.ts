// Written by `python -m tools.page_types`.
export type Waiting = {
  status: import("host/web/sentences").Text;
  terms: import("host/web/sentences").Text;
  text: import("host/web/sentences").Text;
  code: import("host/web/house/screens/links").QrLink;
  others_heading: import("host/web/sentences").Text;
  others: Array<import("host/web/house/starting").Offered>;
  close: import("host/web/sentences").Text;
};
