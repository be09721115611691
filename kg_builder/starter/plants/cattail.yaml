name: cattail
kind: plant
category: herbaceous
scientific_name: Typha
aliases: [reedmace]
facts:
  description: Cattails are marsh plants with brown, sausage-shaped seed heads that shelter wildlife and filter water. To stop them filling a pond, pull young plants or cut the stems below the waterline two or three times a summer.
  reproduction: Cattails are pollinated by wind, and each brown head breaks into some 200,000 fluffy seeds that are dispersed by wind and water. The plants also spread by rhizomes.
