name: yellow mosaic
kind: disease
category: virus
aliases: [yellow mosaic virus, YMV, MYMV, mungbean yellow mosaic, mosaic, peela mosaic, पीला मोज़ेक, mosaic disease]
hosts: [mung bean, black gram, {text: soybean, credit: Plant Stress Ontology}, cowpea, horse gram, pigeon pea, lablab]
facts:
  description: Yellow mosaic is a whitefly-borne virus disease of pulses and soybean in South Asia.
  symptoms:
    - Bright yellow patches mix with green on young leaves until whole leaves turn yellow.
    - Plants are stunted and flower poorly.
    - Pods are few, small and yellow, with shrivelled seed.
    - Scattered yellow specks on soybean, mung or urd leaves spread across the field where whiteflies are active.
  cause: Yellow mosaic is caused by viruses that whiteflies carry from weeds and other legumes.
  prevention: Sow a resistant variety at the recommended time and keep weeds down.
  treatment:
    - Yellow mosaic has no cure, so pull out the first infected plants and control whiteflies.
    - To control yellow mosaic in soybean, pull out the first yellow-mottled plants, set yellow sticky traps and spray thiamethoxam plus lambda-cyhalothrin against the whitefly that spreads it, following the label. Infected plants cannot be cured. Next season sow a resistant variety with thiamethoxam-treated seed.
    - To control yellow mosaic in moong and urad, sow a resistant variety, such as IPM 02-3 or MH 421 moong or Pant U 31 urad, with seed treated with imidacloprid. Pull out infected plants early and spray thiamethoxam or neem against whitefly, following the label. No spray turns yellow plants green again.
    - For yellow mosaic in French bean, cowpea or lablab, uproot mottled plants early, since they do not recover. Sow a maize border, hang yellow traps and control whitefly with neem or thiamethoxam, following the label.
relations:
  caused_by: [{text: Mungbean yellow mosaic virus, credit: Plant Stress Ontology}]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, sticky trap, sanitation]
