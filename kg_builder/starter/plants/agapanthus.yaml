name: agapanthus
kind: plant
category: flower
scientific_name: Agapanthus
aliases: [lily of the nile]
facts:
  description: Agapanthus has blue or white globes in summer and needs full sun and protection from hard frost. Poor flowering comes from shade, dryness in late summer or recent division; give tomato feed.
  symptoms: An agapanthus that will not flower is too shaded, recently divided, or was dry late last summer. Give it full sun and high-potash feed. Protect evergreen kinds from frost, and divide only when very congested.
