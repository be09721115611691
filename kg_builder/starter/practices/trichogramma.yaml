name: Trichogramma
kind: input
category: beneficial
aliases: [trichocard]
facts:
  description: Trichogramma are minute wasps that destroy the eggs of borers and bollworms, and are sold as cards of parasitised eggs.
  uses: Cut Trichogramma cards into strips and staple them under leaves across the field in the evening, starting when moths first appear and repeating every 7–10 days. Avoid insecticides for a week before and after.
