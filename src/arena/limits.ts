/** Each sits well above what a workshop of 500 behind one address needs. */
export const LIMITS = {
  players: 5000,
  bots: 1000,
  nameLength: 40,
  members: 20,
  memberNameLength: 100,
  bodyBytes: 16 * 1024,
  eventsPerPage: 1000,
  /** A burst may use up this many seconds of a rate at once. */
  burstSeconds: 5,
  /** For requests with no valid token, an address gets the rate of this many players. */
  playersPerAddress: 100,
  registrations: { perSecond: 5, burst: 1000 },
};

export const DEFAULTS = { host: '127.0.0.1', port: 8080, rate: 10 };
