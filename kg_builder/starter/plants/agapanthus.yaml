name: agapanthus
kind: plant
category: flower
scientific_name: Agapanthus
aliases: [lily of the nile]
facts:
  description: Agapanthus has blue or white globes in summer and needs full sun and protection from hard frost. Poor flowering comes from shade, dryness in late summer or recent division; give tomato feed.
