name: dianthus
kind: plant
category: flower
scientific_name: Dianthus
aliases: [sweet william, garden pinks]
facts:
  description: Dianthus includes pinks, carnations and sweet William, scented flowers for full sun and well-drained, neutral or limy soil. Deadhead them and keep mulch off the crowns. Sweet William is biennial and usually flowers in its second year.
