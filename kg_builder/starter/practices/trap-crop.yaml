name: trap crop
kind: practice
category: crop protection
facts:
  description: A trap crop draws a pest away from the main crop, where it can be destroyed, while a tall border crop screens out flying pests.
  uses: Useful trap and border crops are castor round groundnut or soybean for tobacco caterpillar, marigold with gram or cotton for pod borer, Napier round maize for stem borer, and two to four rows of sorghum or bajra against whitefly and thrips. Check them often and destroy the eggs and larvae.
