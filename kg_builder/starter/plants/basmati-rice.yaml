name: basmati rice
kind: crop
category: cereal
aliases: [basmati, basmati paddy, basmati dhan, बासमती]
facts:
  description: Basmati is a fragrant rice with long, slender grains that lengthen greatly when cooked.
  seed_rate: 12–20 kg/ha for a transplanted crop
  time_to_harvest: 115–155 days from sowing
  crop_yield: 2.5–5.5 t/ha of paddy
  plant_spacing: 15–20 cm between hills
  origin:
    - Basmati rice comes from the plains and Himalayan foothills of northern India and Pakistan.
    - Most of the world's basmati rice crop is grown in India and Pakistan.
  uses: Basmati rice is prized for biryani and pulao and is a major export crop.
  varieties: Popular basmati varieties include Pusa Basmati 1121, 1509 and 1718, Basmati 370 and Taraori Basmati.
  planting_time: Sow basmati nurseries shortly before the monsoon and transplant after it arrives, so the grain ripens in cool weather.
  fertilizer:
    - Basmati typically gets 40–90 kg N, 30 kg P2O5 and 30 kg K2O per hectare, with the least nitrogen for tall kinds; go by a soil test.
    - Too much nitrogen makes basmati rice fall over and invites blast.
  diseases: The main diseases of basmati rice are bakanae, blast, bacterial leaf blight and sheath blight.
  toxicity: The basmati plant is not poisonous, but cooked rice left warm for hours can cause food poisoning.
  planting_method:
    - Raise basmati seedlings in a nursery and transplant them at 25–30 days old into a puddled, level field.
    - For seed treatment of basmati, dress clean seed with a locally approved fungicide or Trichoderma product, following its label, against bakanae (foot rot).
relations:
  is_a: [rice]
