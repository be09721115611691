name: veronica
kind: plant
category: flower
scientific_name: Veronica spicata
aliases: [spike speedwell]
facts:
  description: Veronica is a hardy perennial with blue or pink spikes, for sun and drained soil. Cut off spent spikes for a second flush. Mildew and brown lower leaves follow dry roots.
