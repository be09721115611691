name: colostrum
kind: input
category: feedstuff
aliases: [beestings, khees]
facts:
  description: Colostrum is the thick, yellow first milk after birth, full of antibodies that a newborn can absorb only in its first day. Give about a tenth of body weight within the first few hours.
  storage: Spare colostrum keeps a day or two in a fridge and up to a year frozen. Thaw it in warm water, never by boiling or in a microwave. Cow's colostrum from a healthy herd can be used for lambs and kids.
