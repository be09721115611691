name: basmati rice
kind: crop
category: cereal
aliases: [basmati, basmati paddy, basmati dhan, बासमती, bamati, basmti]
facts:
  description: Basmati is a fragrant rice with long, slender grains that lengthen greatly when cooked.
  seed_rate:
    - 12–20 kg/ha for a transplanted crop
    - {text: "5–8 kg per acre is the seed rate of basmati paddy for a transplanted crop, and 8–10 kg per acre for direct seeding.", conditions: [South Asia]}
  time_to_harvest: 115–155 days from sowing
  crop_yield: 2.5–5.5 t/ha of paddy
  plant_spacing: 15–20 cm between hills
  origin:
    - Basmati rice comes from the plains and Himalayan foothills of northern India and Pakistan.
    - Most of the world's basmati rice crop is grown in India and Pakistan.
    - Punjab, Haryana and western Uttar Pradesh grow most of India's basmati rice, and India is the largest exporter.
  uses: Basmati rice is prized for biryani and pulao and is a major export crop.
  varieties:
    - Popular basmati varieties include Pusa Basmati 1121, 1509 and 1718, Basmati 370 and Taraori Basmati.
    - {text: "Improved basmati varieties for north India are Pusa Basmati 1121, 1718 and 1885 (about 135–145 days), early Pusa Basmati 1509, 1692 and 1847 (about 110–125 days), Pusa Basmati 1401 and 1886, Punjab Basmati 7 and salt-tolerant CSR 30. Pusa 1847, 1885 and 1886 were bred to resist both bacterial blight and blast.", conditions: [South Asia]}
    - {text: "Punjab Basmati 3 is a semi-dwarf form of the traditional Basmati 386, about 105 cm tall, with resistance to bacterial blight and extra-long, strongly scented grain. In Punjab it matures in about 139 days from sowing and yields around 16 quintals per acre.", conditions: [South Asia]}
    - {text: "Pusa Basmati 1121 has extra-long grain, matures in 140–145 days and yields 16–20 quintals per acre in north India, but is prone to foot rot, blight and lodging. Pusa Basmati 1718 is its bacterial blight-resistant version, and 1885 also resists blast.", conditions: [South Asia]}
    - {text: "Pusa Basmati 1509 is a short, early basmati of 115–120 days that yields 18–24 quintals per acre in north India. Transplant it in the second half of July with seedlings about 25 days old; early planting ripens it in heat and spoils the grain.", conditions: [South Asia]}
    - {text: "Pusa Basmati 1692 and 1847 are early basmatis for north India, maturing in about 110–125 days and yielding around 20–24 quintals per acre. Pusa 1847 is an improved 1509 bred to resist bacterial blight and blast.", conditions: [South Asia]}
    - {text: "Pusa Basmati 1401 (Pusa Basmati 6, 'muchhal') is a semi-dwarf north Indian basmati of about 145–155 days with fine cooking quality. CSR 30 is a tall, late basmati for sodic soil that yields about 12–14 quintals per acre.", conditions: [South Asia]}
  planting_time:
    - Sow basmati nurseries shortly before the monsoon and transplant after it arrives, so the grain ripens in cool weather.
    - {text: "In north India, sow the basmati nursery in the first half of June and transplant in the first half of July. Sow Pusa Basmati 1509 and tall traditional kinds about two weeks later.", conditions: [South Asia]}
  fertilizer:
    - Basmati typically gets 40–90 kg N, 30 kg P2O5 and 30 kg K2O per hectare, with the least nitrogen for tall kinds; go by a soil test.
    - Too much nitrogen makes basmati rice fall over and invites blast.
    - {text: "The fertiliser dose in basmati in north India is about 35–55 kg urea per acre for dwarf kinds such as Pusa 1121 and 1509, and about 20 kg for tall ones, in two splits at three and six weeks. Add 75 kg single superphosphate and 10 kg zinc sulphate at puddling if the soil needs them. Skip urea after green manure.", conditions: [South Asia]}
    - {text: "Basmati rice needs less fertiliser than ordinary paddy. Per acre, give about 75 kg single superphosphate and 10 kg zinc sulphate at puddling if the soil needs them. Give 20–25 kg urea to tall kinds or 40–55 kg to dwarf ones, split at three and six weeks.", conditions: [South Asia]}
  diseases:
    - The main diseases of basmati rice are bakanae, blast, bacterial leaf blight and sheath blight.
    - The main diseases of basmati are foot rot (bakanae), neck blast, bacterial blight and sheath blight. Treat seed and seedling roots with Trichoderma, keep nitrogen low and protect the neck at booting. Several pesticides are barred on export basmati because of residues, so check the state's current list before spraying.
  toxicity: The basmati plant is not poisonous, but cooked rice left warm for hours can cause food poisoning.
  planting_method:
    - Raise basmati seedlings in a nursery and transplant them at 25–30 days old into a puddled, level field.
    - For seed treatment of basmati, dress clean seed with a locally approved fungicide or Trichoderma product, following its label, against bakanae (foot rot).
    - To grow basmati, treat 5–8 kg of seed per acre against foot rot, raise a nursery and transplant 25–30-day-old seedlings at 20 × 15 cm. Keep nitrogen low, watch for stem borer and neck blast, and harvest promptly to keep the long grain whole.
  pruning: If tall basmati grows too lush, lop the top of the leaves about 45 days after transplanting, well before the panicle forms, and stop nitrogen. This reduces lodging without loss of yield.
  pests: The main pests of basmati are stem borer, leaf folder and planthoppers. Keep nitrogen low, use pheromone traps and Trichogramma, and treat only at threshold with chlorantraniliprole or cartap for caterpillars and pymetrozine for hoppers, following the label. Avoid late sprays on export crops.
  yield: {text: "In north India, dwarf basmati varieties yield about 18–24 quintals of paddy per acre, and tall traditional ones 9–14.", conditions: [South Asia]}
relations:
  is_a: [rice]
