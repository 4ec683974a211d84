// Written by `python -m tools.generate.page_types`.
export type Home = {
  name: Way;
  go_on_heading: import("host/house/page/sentences").Text;
  go_on: Array<Way>;
  show_all: import("host/house/page/sentences").Text;
  waiting_heading: import("host/house/page/sentences").Text;
  waiting: Array<import("host/house/page/screens/waiting").Offered>;
  all_waiting: Way | null;
  following_heading: import("host/house/page/sentences").Text;
  following: Array<Way>;
  ways: Array<Way>;
};
export type Way = {
  place: string;
  title: import("host/house/page/sentences").Text;
  note: import("host/house/page/sentences").Text;
  news: import("host/house/page/sentences").Text;
  figures: string;
};
