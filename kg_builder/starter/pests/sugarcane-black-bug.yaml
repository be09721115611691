name: sugarcane black bug
kind: pest
category: insect
scientific_name: Cavelerius sweeti
aliases: [black kidi, kala chikta, kali kidi]
hosts: [sugarcane]
facts:
  description: The sugarcane black bug is a small black sap-sucker that hides in leaf whorls and sheaths, mainly in ratoon crops before the monsoon.
  symptoms: Black bug turns sugarcane leaves pale yellow with brown patches, and groups of black adults and pinkish young sit in the whorls.
  treatment: To control black bug (black kidi) in sugarcane, clear infested trash from the ratoon, irrigate and give urea. If the crop is yellowing, spray an insecticide labelled for cane, such as imidacloprid or quinalphos, straight into the leaf whorls, following the label. Numbers fall once the rains come.
