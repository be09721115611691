name: ailanthus excelsa
kind: plant
category: tree
scientific_name: Ailanthus excelsa
aliases: [ardu, maharukh, perumaram, peenari, peemaram]
facts:
  description: Ardu is a fast-growing dryland tree whose soft wood is used for matches and plywood and whose leaves are fodder.
  planting_method: To grow ardu, plant seedlings about 5 m apart with the monsoon on well-drained soil; it cannot stand waterlogging or hard frost. Fell it at six to ten years.
  spacing: Plant Ailanthus excelsa (peenari or perumaram) about 3 × 3 m apart for matchwood, or 5 × 5 m where crops are grown between the trees. Use 45 cm pits on well-drained land.
