name: sugarcane pyrilla
kind: pest
category: insect
scientific_name: Pyrilla perpusilla
aliases: [pyrilla, sugarcane leafhopper]
hosts: [sugarcane, sorghum, maize]
facts:
  description: Pyrilla is a sap-sucking hopper that lowers the sugar content of cane.
  symptoms:
    - Straw-coloured hoppers with pointed snouts, and nymphs with two feathery tails, crowd under the leaves.
    - Egg masses are covered in white fluff.
    - Leaves turn yellow, sticky and black.
  prevention: Avoid excess nitrogen and strip dry lower leaves.
  treatment:
    - Remove egg masses and bring in cocoons of the parasitic moth Epiricania, avoiding sprays where it is active.
    - "To control pyrilla in sugarcane, strip off lower leaves bearing its fluffy white egg masses and avoid excess urea. Look for the white cocoons of its parasite Epiricania: if present, do not spray, and move leaves with cocoons to other fields. Only without it, use an insecticide labelled for cane, following the label."
  cause: Pyrilla is favoured by humid weather with breaks in the monsoon, and by dense, heavily fertilised cane.
relations:
  controlled_by: [integrated pest management, sanitation]
