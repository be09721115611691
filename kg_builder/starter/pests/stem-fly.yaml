name: stem fly
kind: pest
category: insect
scientific_name: Ophiomyia phaseoli
hosts: [common bean, pea, cowpea, soybean, mung bean, black gram]
facts:
  description: Stem fly, or bean fly, is a tiny black fly whose maggots tunnel in the stems of young beans and peas.
  treatment:
    - To control stem fly maggots in pea or French bean, avoid very early sowing, pull out wilting seedlings and earth up so plants root above the damage. Treat seed with thiamethoxam or imidacloprid, or spray neem soon after emergence, following the label.
    - To control stem fly in soybean, moong and urad, treat the seed with thiamethoxam. If seedlings wilt and split stems show reddish tunnels, spray thiamethoxam plus lambda-cyhalothrin early in the crop, following the label.
  symptoms:
    - Seedlings attacked by stem fly yellow and wilt, and the stem is swollen and cracked at soil level with maggots or brown pupae inside.
    - A split stem shows a reddish, zigzag tunnel in the pith, and the top leaves droop and dry.
