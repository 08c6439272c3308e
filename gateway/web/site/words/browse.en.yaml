browse.home: Browse the businesses
browse.start: Home
browse.crumbs: You are here
browse.towns: Towns
browse.trades: Trades
browse.businesses: Businesses
browse.all-towns: All towns
browse.all-trades: All trades
browse.choose-trade: Choose a trade
browse.every-trade: All
browse.other-towns: "%s: all towns"
browse.towns-title: Businesses by town
browse.towns-lead: Choose a town to see its businesses, prices and free times.
browse.trades-title: Businesses by trade
browse.trades-lead: Choose a trade, and then a town.
browse.trade-title: "%s: choose a town"
browse.trade-lead:
  one: Book online in %d town.
  other: Book online in %d towns.
browse.town-title: "%s: services and free times"
browse.town-trade-title: "%s in %s: prices and free times"
browse.town-lead:
  one: "%d business to book online."
  other: "%d businesses to book online. The order changes from day to day."
browse.count:
  one: "%d business"
  other: "%d businesses"
browse.empty: No business is listed yet.
browse.sample: fictional business
browse.stars: rated %s out of 5
browse.ratings:
  one: "%d rating"
  other: "%d ratings"
browse.next-free: Next free time
browse.today: today
browse.tomorrow: tomorrow
browse.page-of: Page %d of %d
browse.previous: Previous
browse.next: Next
