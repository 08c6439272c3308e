// The parts of the JSON API's answers that the scripts in static/ read.

interface Money {
  amount: string;
  currency: string;
}

interface Intent {
  trade?: string;
  job?: string;
  town?: string;
  date?: string;
  dateTo?: string;
  time?: string;
  timeFrom?: string;
  timeTo?: string;
  maxPrice?: Money;
  business?: string;
  people?: number;
}

interface Understood {
  session: string;
  language: string;
  complete: boolean;
  missing: string[];
  question?: string;
  intent: Intent;
}

interface Slot {
  id: string;
  start: string;
  end: string;
  price: Money;
  seatsLeft?: number;
}

interface Item {
  serviceName: string;
  staffName?: string;
  start: string;
}

interface Bid extends Slot {
  business: string;
  businessName: string;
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
  outcomes: { status: string; nextDate?: string }[];
  reason?: string;
}

interface Hold {
  id: string;
  bid: string;
  status: "held" | "confirmed" | "expired" | "released";
  createdAt: number;
  expiresAt: number;
  offer: Bid;
  link?: string;
  pending?: string;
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
}
