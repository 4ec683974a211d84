// Written by `python -m tools.generate.page_types`.
export type Learn = {
  summary: import("host/presenter/review/shown").SetSummary | null;
  exercise: string;
  next_lesson: NextLesson | null;
  lessons_title: import("host/house/page/sentences").Text;
  lessons: Array<import("host/presenter/review/shown").Exercise>;
  practice: import("host/presenter/review/shown").PracticeChoice;
  looking: import("host/house/page/sentences").Text;
};
export type NextGame = {
  type: "next_game";
};
export type NextLesson = {
  heading: import("host/house/page/sentences").Text;
  lesson: import("host/presenter/review/shown").Exercise;
  start: import("host/house/page/sentences").Text;
};
