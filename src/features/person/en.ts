export const privacy = {
  title: "Privacy",
  intro:
    "Damas has no accounts, advertising or trackers. A cookie tells it which matches are yours, and others hold your settings.",
  stored: {
    title: "What is stored, and for how long",
    matches: (days: number): string =>
      `Matches: the moves, names, messages and private notes. Anyone with the link sees the moves and names. A match that no one joined or moved in is deleted after ${days} days, and the rest are kept.`,
    tournaments:
      "Tournaments: their name, entrants and results, which anyone with the link sees. One that never starts is deleted after 30 days, and the rest are kept.",
    studies: (days: number): string =>
      `Studies: their games and comments, which anyone with the link can read. One that nobody keeps is deleted after ${days} days. A match that someone else has saved to a study is their copy, names included.`,
    browser: "Your list of games, and your notification subscriptions until you turn them off.",
    email:
      "Your email address, if you give one, until you remove it. It is deleted within a day of that, and no other player sees it.",
    address: "Your IP address, only in the counters that limit requests. It is never stored with a match.",
  },
  erasing: {
    title: "How to erase it",
    text: "Erase removes your name, messages and notes from all your matches and tournaments. The moves stay, and so do your seats. Each match’s own page can erase from that match alone.",
    limits:
      "Whoever runs this site can still recover erased text from an earlier backup or from the disk, and on Cloudflare for 30 days.",
  },
  api: { text: "Programs can read, play and erase matches too:", link: "the API’s description (OpenAPI)" },
};
