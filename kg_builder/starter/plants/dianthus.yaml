name: dianthus
kind: plant
category: flower
scientific_name: Dianthus
aliases: [sweet william, garden pinks]
facts:
  description: Dianthus includes pinks, carnations and sweet William, scented flowers for full sun and well-drained, neutral or limy soil. Deadhead them and keep mulch off the crowns. Sweet William is biennial and usually flowers in its second year.
  pruning: Deadhead dianthus and shear it by a third after flowering for a second flush. A brown, rotting centre comes from wet soil or mulch against the crown. Renew plants from cuttings every few years.
