name: integrated pest management
kind: practice
category: crop protection
aliases: [IPM]
facts:
  description: Integrated pest management combines prevention, monitoring and natural enemies, with pesticides as a last resort.
  uses:
    - Integrated pest management cuts spraying costs, protects bees and slows pesticide resistance.
    - In field crops, integrated pest management means summer ploughing, a resistant variety, treated seed, timely sowing and moderate nitrogen, then weekly checks on 20 plants across the field. Use traps, bird perches and biopesticides first, and a selective insecticide only when the pest passes its economic threshold.
  control:
    - Inspect crops weekly, identify the pest, and act only when the damage is likely to matter.
    - Try hand picking, water jets, barriers, traps and natural enemies before any spray.
    - If a pesticide is needed, choose a selective one approved locally, follow its label and rotate chemical groups.
  prevention: Prevent pests with resistant varieties, rotation, clean seed, timely sowing and moderate nitrogen.
