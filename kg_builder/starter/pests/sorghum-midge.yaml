name: sorghum midge
kind: pest
category: insect
scientific_name: Stenodiplosis sorghicola
hosts: [sorghum]
facts:
  description: The sorghum midge is a tiny orange fly that lays eggs in flowering heads.
  symptoms: Heads are chaffy, with flat, empty florets that ooze orange-red when squeezed.
  treatment: Sow early and at the same time as neighbours, grow resistant varieties and remove Johnson grass.
