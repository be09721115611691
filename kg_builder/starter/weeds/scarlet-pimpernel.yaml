name: scarlet pimpernel
kind: weed
category: broadleaf weed
scientific_name: Anagallis arvensis
aliases: [billi booti, billi buti, krishnaneel]
hosts: [wheat, chickpea, mustard]
facts:
  description: Pimpernel (billi booti, krishnaneel) is a small, sprawling annual weed of winter crops.
  symptoms: Pimpernel has square stems, paired oval leaves and small blue or orange-red flowers.
  treatment: To control billi booti in wheat, spray metsulfuron or carfentrazone at 30–35 days, following the label. In gram and mustard, use pendimethalin at sowing or hoe.
