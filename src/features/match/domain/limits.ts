/** What may pile up in one match. Each is far past ordinary play. */
export const LIMITS = {
  messageLength: 280,
  messagesASide: 200,
  /** Offers of one kind by one side, between two changes of the board. */
  offersATurn: 3,
  offersASide: 300,
  planLines: 20,
  planLength: 20,
  planEditsASide: 500,

  daysPerMove: 14,
  /** How far off a gift of time can put the deadline. */
  daysAhead: 30,
  holidayDays: 21,
  holidayChanges: 50,
  noteLength: 1000,
  /** How long a rematch offer or a message counts as waiting, once the match is over. */
  daysWaitingAfterEnd: 14,
  /** How long a match is kept if no one joins it and no one moves in it. */
  daysUnused: 30,
} as const;
