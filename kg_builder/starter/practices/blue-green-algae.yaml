name: blue-green algae
kind: input
category: beneficial
aliases: [BGA, neel harit shaival]
facts:
  description: Blue-green algae are a biofertiliser for flooded paddy that can fix about 20–30 kg of nitrogen per hectare in a season.
  fertilizer: Broadcast about 4 kg of dried blue-green algae flakes per acre on standing water a week after transplanting paddy, and keep the field flooded for the next ten days or more.
