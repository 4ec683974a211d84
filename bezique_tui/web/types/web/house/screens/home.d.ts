// Written by `python -m tools.page_types`.
export type Home = {
  name: Way;
  go_on_heading: import("host/web/sentences").Text;
  go_on: Array<Way>;
  show_all: import("host/web/sentences").Text;
  waiting_heading: import("host/web/sentences").Text;
  waiting: Array<import("host/web/house/starting").Offered>;
  following_heading: import("host/web/sentences").Text;
  following: Array<Way>;
  ways: Array<Way>;
};
export type Way = {
  place: string;
  title: import("host/web/sentences").Text;
  note: import("host/web/sentences").Text;
  news: import("host/web/sentences").Text;
  figures: string;
};
