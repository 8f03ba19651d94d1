/** Invented reports on three unrelated stories. */
export const flood = [
  {
    id: "flood-1",
    date: "2031-07-03",
    text: "The River Senn broke through its embankment at Aldermouth overnight. About 800 people have been evacuated from their homes in Aldermouth. The Senn River Authority is sending pumps to the flooded streets.",
  },
  {
    id: "flood-2",
    date: "2031-07-04",
    text: "The flood on the River Senn reached the centre of Aldermouth. About 2,000 people have been evacuated from their homes in Aldermouth. Engineers of the Senn River Authority dropped stone into the embankment.",
  },
  {
    id: "flood-3",
    date: "2031-07-08",
    text: "Pumps are draining Aldermouth after the River Senn flood. An inquiry will ask why the Senn River Authority put off repairs to the embankment.",
  },
];

export const chess = [
  {
    id: "chess-1",
    date: "2031-07-03",
    text: "The Valdora chess championship opened with a win for the Karsk team. Karsk leads the chess championship in Valdora by two points.",
  },
  {
    id: "chess-2",
    date: "2031-08-01",
    text: "The Karsk team has won the chess championship in Valdora. The deciding chess game lasted seven hours.",
  },
];

export const comet = {
  id: "comet",
  date: "2031-07-04",
  text: "Astronomers at the Pellam Observatory have found a comet with two tails. The comet will be visible through binoculars in the autumn.",
};
