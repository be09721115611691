name: senji
kind: weed
category: broadleaf weed
scientific_name: Melilotus indicus
aliases: [yellow sweet clover weed]
hosts: [wheat, chickpea]
facts:
  description: Senji is an annual sweet clover that grows as a weed in winter crops.
  symptoms: Senji has three toothed leaflets, slender spikes of tiny yellow flowers and a smell of hay.
  treatment: To control senji in wheat, spray metsulfuron at 30–35 days, following the label. In pulses, hand-weed it before it seeds.
