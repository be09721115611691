name: common reed
kind: weed
category: grass weed
scientific_name: Phragmites australis
aliases: [phragmites]
facts:
  description: Common reed or phragmites is a wetland grass 2–5 m tall, used for thatch and reed beds. The European form is invasive in North America.
  symptoms: Common reed makes dense stands with feathery plumes, spreading by long rhizomes.
  control: Cut common reed below the waterline or mow it repeatedly for several years, and do not till it. Herbicide near water needs an aquatic product and usually a permit, following the label.
