// What the host sends. `Shown` and its parts mirror presenter/shown.py; the rest mirrors messages.py and panels.py.

export type Paragraph = { text: string; ink: string };
export type Face = {
  id: string;
  rank: string;
  suit: string;
  name: string;
  marks: string;
  fresh: boolean;
  move: string | null;
  refusal: string;
};
export type Group = { cards: (Face | null)[]; labels: string[]; again: boolean };
export type Hand = {
  name: string;
  full_name: string;
  dealer: boolean;
  to_move: boolean;
  size: number;
  groups: Group[];
};
export type Stock = { count: number; turn_up: Face | null; trump: string | null };
export type Trick = {
  led: Face | null;
  reply: Face | null;
  led_by_me: boolean;
  taker: string;
  taken_by_me: boolean;
  points: number;
};
export type Plaque = { text: string; celebration: number };
export type Layout = {
  own: Hand;
  other: Hand;
  stock: Stock;
  trick: Trick;
  last_trick: Trick | null;
  plaque: Plaque | null;
};
export type Choice = {
  move: string;
  text: string;
  cards: string[];
  points: number | null;
  remark: string;
  forfeit: string;
};
export type Question = { number: number; declaring: boolean; choices: Choice[] };
export type HintLine = { move: string; text: string; loss: string; reason: string };
export type Hint = { title: string; lines: HintLine[] };
export type Aid = { name: string; title: string; heading: string[]; rows: string[][] };
export type SheetLine = { label: string; own: number; other: number; ink: string; ruled: boolean };
export type Sheet = { deals: SheetLine[]; lines: SheetLine[]; totals: number[] };
export type SummaryLine = { label: string; points: number };
export type Account = {
  name: string;
  melds: SummaryLine[];
  tricks: SummaryLine[];
  deal: SummaryLine;
  total: SummaryLine;
};
export type Summary = {
  number: number;
  title: string;
  own: Account;
  other: Account;
  settlement: string[];
  closing: string;
};
export type Result = { won: boolean; verdict: string; line: string; standing: string; status: string };
export type Allowed = {
  go_on: boolean;
  hint: boolean;
  aids: boolean;
  chat: boolean;
  resign: boolean;
  rematch: boolean;
};
export type ChatLine = { own: boolean; text: string };
export type Shown = {
  revision: number;
  facts: string[];
  warning: string;
  layout: Layout;
  headline: Paragraph;
  notes: Paragraph[];
  question: Question | null;
  hint: Hint | null;
  aid: Aid | null;
  sheet: Sheet;
  summary: Summary | null;
  result: Result | null;
  allowed: Allowed;
};

export type Greeting = { type: "greeting"; taken: boolean; tables: Record<string, { title: string; terms: string }> };
export type Seated = { type: "seated"; token: string };
export type Refused = { type: "refused"; reason: string; wait: number };
export type Score = { total: number; note: string };
export type Table = { type: "table"; match: string; shown: Shown; scores: Score[] };
export type Log = { type: "log"; keep: number; lines: Paragraph[]; news: boolean };
export type Chat = { type: "chat"; lines: ChatLine[] };
export type DealRow = { points: number[]; totals: number[]; winner: number | null };
export type SheetPanel = { type: "sheet"; terms: string; deals: DealRow[]; chosen: Summary | null; result: string };
export type TallyPanel = { type: "tally"; standing: string; note: string; figures: SheetLine[]; leads: number[] };
export type ScoreRow = { name: string; points: number; cards: string };
export type RulesPanel = { type: "rules"; scores: ScoreRow[]; sections: { title: string; paragraphs: string[] }[] };
export type Panel = SheetPanel | TallyPanel | RulesPanel;
export type Message = Greeting | Seated | Refused | Table | Log | Chat | Panel | { type: "beat" };

export type Words = { name: string; texts: Record<string, string>; cards: Record<string, string>; ranks: string[] };
