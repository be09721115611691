name: common scab
kind: disease
category: bacterium
aliases: [potato scab, scab]
hosts: [{text: potato, credit: Plant Stress Ontology}, beet, radish, carrot, turnip]
facts:
  description: Common scab is a skin blemish of potatoes and other roots in dry, alkaline soil.
  symptoms:
    - Rough, corky brown patches or pits mark the skin of the tubers.
    - The flesh beneath is sound.
    - The leaves look normal.
    - Lesions start as small reddish-brown spots around the pores (lenticels) of young tubers and grow to 5–10 mm across.
    - The scabs may be shallow and russeted, raised and warty, or deeply pitted, and can merge over most of the tuber.
  cause: Common scab is caused by Streptomyces bacteria in the soil, which infect young tubers in dry conditions.
  prevention: Plant clean seed of a resistant variety, avoid lime and fresh manure, and keep soil moist for 4–6 weeks as tubers start to form.
  treatment:
    - Scab cannot be cured, but scabby potatoes are fine to eat once peeled.
    - To reduce common scab in a potato field, use clean seed treated with boric acid, following the label, and keep the soil moist while tubers form. Avoid lime and fresh manure, and rotate with cereals and green manure.
relations:
  caused_by: [{text: Streptomyces scabiei, credit: Plant Stress Ontology}]
  controlled_by: [resistant varieties, watering, crop rotation]
