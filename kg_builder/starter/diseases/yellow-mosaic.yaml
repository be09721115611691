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
  cause: Yellow mosaic is caused by viruses that whiteflies carry from weeds and other legumes.
  prevention: Sow a resistant variety at the recommended time and keep weeds down.
  treatment: Yellow mosaic has no cure, so pull out the first infected plants and control whiteflies.
relations:
  caused_by: [{text: Mungbean yellow mosaic virus, credit: Plant Stress Ontology}]
  spread_by: [whitefly]
  controlled_by: [resistant varieties, sticky trap, sanitation]
