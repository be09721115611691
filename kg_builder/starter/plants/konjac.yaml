name: konjac
kind: plant
category: herbaceous
scientific_name: Amorphophallus konjac
aliases: [voodoo lily, devil's tongue]
facts:
  description: Konjac or voodoo lily grows from a corm, sending up a maroon flower that smells of rotten meat in spring and then one umbrella-like leaf. The corm is hardy to about zone 6, lasts for years in old gardens and regrows if the flower is picked.
  planting_method: To grow konjac, plant the corm 15 cm deep in rich, well-drained soil in part shade, and keep it dry while dormant. All parts are irritating if eaten raw.
