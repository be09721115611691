name: firewood
kind: practice
category: post-harvest
facts:
  description: Firewood burns cleanly once it is below 20% moisture, which takes 6–12 months for split ash or pine and up to two years for oak. Dry logs are light, cracked at the ends and ring when knocked together.
  yield: A house heated only by wood burns about 3–6 cords a winter in a cold climate. A healthy hardwood woodlot grows roughly half a cord an acre each year, so allow 5–10 acres.
  uses: Dry pine and other softwoods are safe to burn in a stove, though they burn fast. Chimney creosote comes mainly from wet wood and smouldering fires. Never burn painted or treated timber.
  pests: Insects in firewood seldom harm a house. Stack the wood off the ground and away from walls, bring in only a day or two's supply, and never spray it. Buy locally, as moving firewood spreads tree pests.
