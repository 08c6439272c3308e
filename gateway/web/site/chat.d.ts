// The parts of the JSON API's answers that the scripts in static/ read.

interface Money {
  amount: string;
  currency: string;
}

interface Point {
  lat: number;
  lon: number;
}

/** What a visit is for. */
interface Work {
  trade?: string;
  job?: string;
  also?: Work[];
}

/** Where to look. */
interface Area {
  town?: string;
  district?: string;
  radiusKm?: number;
}

interface Intent extends Work, Area {
  id?: string;
  date?: string;
  dateTo?: string;
  timeFrom?: string;
  timeTo?: string;
  business?: string;
  service?: string;
  staff?: string;
  people?: number;
  time?: string;
  days?: string[];
  near?: Point;
}

/** One thing that the hub has understood. `field` takes it back, in a message's `clear`. */
interface Detail {
  field: string;
  label: string;
}

/** What the page sends to /api/intent, beside the session and the language. */
interface Message {
  text?: string;
  selection?: { business: string; service?: string; services?: string[]; staff?: string };
  set?: Intent;
  clear?: string[];
}

interface Understood {
  session: string;
  language: string;
  complete: boolean;
  missing: string[];
  question?: string;
  notice?: string;
  request?: string;
  intent: Intent;
  understood?: Detail[];
}

/** What a person can do in the conversation, other than type. */
interface TalkActions {
  reply(text: string): unknown;
  takeBack(detail: Detail): unknown;
}

interface Slot {
  id: string;
  start: string;
  end: string;
  price: Money;
  seatsLeft?: number;
}

interface Rating {
  average: number;
  count: number;
}

interface Item {
  service: string;
  serviceName: string;
  staffName?: string;
  start: string;
}

interface Bid extends Slot {
  business: string;
  businessName: string;
  service: string;
  rating?: Rating;
  serviceName: string;
  address?: string;
  staffName?: string;
  sample?: boolean;
  priceFrom?: boolean;
  listPrice?: Money;
  alternatives?: Slot[];
  items?: Item[];
  phone?: string;
  needsAddress?: boolean;
  similar?: boolean;
  choices?: Choice[];
  town?: string;
  distanceKm?: number;
  lacks?: string[];
}

interface Choice {
  service: string;
  serviceName: string;
  price?: Money;
  priceFrom?: boolean;
  durationMin?: number;
}

/** What a person can do with an offer: take one of its times, or ask for another line of its price list. */
interface OfferActions {
  hold(slot: string): unknown;
  choose(bid: Bid, choice: Choice): unknown;
}

interface Round {
  bids: Bid[];
  outcomes: { status: string; nextDate?: string; beyondHorizon?: boolean; lastDate?: string }[];
  reason?: string;
  widened?: boolean;
}

interface Hold {
  id: string;
  bid: string;
  status: "held" | "confirmed" | "expired" | "released";
  createdAt: number;
  expiresAt: number;
  offer: Bid;
  confirmedAt?: number;
  path?: string;
  pending?: string;
  contact?: { name: string; phone: string; email?: string };
  proven?: boolean;
  proof?: string;
}

interface Session extends Understood {
  bids: Bid[];
  holds: Hold[];
  waits?: Wait[];
}

interface Wait {
  id: string;
  status: "unproven" | "waiting" | "offered" | "booked" | "ended";
  intent: Intent;
  page: string;
}

/** A message as it was typed, and as the log shows it. */
interface Said {
  text: string;
  label: string;
}

/** A line of the log. The person's own have no language. */
interface Line {
  text: string;
  language?: string;
  isNotice?: boolean;
}

/** What a tab keeps across reloads and pages. */
interface Memory {
  session?: string;
  /** The path of the page that carries the conversation on. It is empty where none does. */
  page?: string;
  /** The last intent, without the person's position, and what the hub understood of it. */
  intent?: Intent;
  details?: Detail[];
  /** The last messages, to be said again in a new session. */
  sent: string[];
  log: Line[];
  /** The message whose answer has not come. */
  unanswered?: Said;
  /** Whether the last round went beyond the asked place. */
  widened?: boolean;
  /** What the person's choice of a line of one price list has replaced in the intent. */
  beforeChoice?: Work & Area;
  /** The home page's conversation, while a business's page has the session. */
  home?: { intent: Intent; log: Line[]; sent: string[] };
  /** The picker's choice that the hub was last told. */
  picked?: string;
  /** The query of the address whose offer has been shown. */
  opened?: string;
  /** The bid that the person last picked. A hold of another was made elsewhere, as by a wait. */
  bid?: string;
  /** The hold on show. */
  hold?: string;
  /** The hold that the person has left, to look at other times. */
  left?: string;
  /** The details of a confirm that may have got through. */
  submitted?: string;
  /** The booking that the person has seen, and whose link the device has been given. */
  listed?: string;
  /** The hold whose code is being asked for. */
  awaitsCode?: string;
  /** The phone that was last sent a code, and when. */
  texted?: { phone: string; at: number };
  /** The wait that is open, with its intent's id and that intent in words. */
  wait?: { id: string; intent?: string; page: string; wish: string };
  /** What is typed, by its input's id. */
  drafts: Record<string, string>;
}

/** A button's label, and what pressing it does. */
type Step = [string, () => unknown];

/** A faulty field, by its path in the request, such as "contact.phone". */
interface Violation {
  field: string;
}

/** The body of a refusal. */
interface Problem {
  error: string;
  detail?: string;
  violations?: Violation[];
  budget?: string;
}
