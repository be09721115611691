name: cattail
kind: plant
category: herbaceous
scientific_name: Typha
aliases: [reedmace]
facts:
  description: Cattails are marsh plants with brown, sausage-shaped seed heads that shelter wildlife and filter water. To stop them filling a pond, pull young plants or cut the stems below the waterline two or three times a summer.
