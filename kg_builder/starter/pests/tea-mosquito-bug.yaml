name: tea mosquito bug
kind: pest
category: insect
scientific_name: Helopeltis
aliases: [tea mosquito, helopeltis]
hosts: [cashew, tea, cocoa, guava, neem, moringa]
facts:
  description: The tea mosquito bug is a slender sap-sucking bug that damages tender shoots and fruit of cashew, tea, cocoa and guava.
  symptoms:
    - Tea mosquito bug leaves dark, sunken spots on young leaves, shoots and fruit; shoots and flower clusters then dry as if scorched.
    - Tender shoots have black, gummy streaks, and guava fruit or cocoa pods have corky, scabby spots.
  treatment: To control tea mosquito bug, thin dense shade, clear weed hosts and, in tea, pluck closely. Spray neem or Beauveria early, or thiamethoxam or lambda-cyhalothrin on damaged flushes, in the early morning or evening and following the label.
