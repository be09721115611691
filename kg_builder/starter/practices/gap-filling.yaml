name: gap filling
kind: practice
category: crop care
facts:
  description: Gap filling is resowing or replanting empty spots to restore a full stand. Do it within 7–15 days, with soaked seed or spare seedlings of the same variety, and water at once. First find out whether pests, rot or crusting caused the gaps.
