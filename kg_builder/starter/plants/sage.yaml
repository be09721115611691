name: sage
kind: crop
category: herb
scientific_name: Salvia officinalis
aliases: [common sage, garden sage, culinary sage]
facts:
  description:
    - Sage is a small, woody perennial with soft, grey-green, aromatic leaves.
    - Sage leaves look grey because they are covered in fine hairs that cut water loss. The white sage burnt as incense and the sagebrush of the American West are different plants from cooking sage.
  family: Lamiaceae
  sowing_depth: 0.3–0.6 cm
  germination_time: 10–21 days
  plant_spacing: 45–60 cm
  optimal_ph: 6–7
  absolute_ph: {text: 4.2–8.3, credit: FAO EcoCrop}
  optimal_temperature: {text: 15–26 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 5–30 °C, credit: FAO EcoCrop}
  height: 0.4–0.8 m
  hardiness_zone: 5–8
  longevity: 4–6 years
  origin: Sage comes from the northern Mediterranean.
  uses: Sage flavours stuffing, meat and butter sauces.
  planting_method:
    - Grow sage from cuttings, layered stems or spring-sown seed.
    - To grow sage, plant it in full sun and well-drained soil or a 30 cm pot, and water only when dry. Cut it back by a third in spring as growth starts. Renew it from cuttings after four or five years.
  planting_time: Plant sage in spring.
  light: Sage needs full sun.
  water: Water sage only when the soil has dried.
  optimal_rainfall: {text: 500–1000 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 300–1500 mm, credit: FAO EcoCrop}
  soil: Sage likes light, well-drained soil.
  frost_tolerance: Sage stands hard frost but rots in wet winter soil.
  pruning:
    - Cut sage back by about a third in spring and trim it after flowering.
    - Flowering does not harm sage, and the flowers are edible. Cut the stems back to leafy growth afterwards. Avoid hard pruning in autumn or into leafless wood.
  harvest:
    - Pick sage lightly in its first year and freely afterwards.
    - Pick sage lightly in its first year, and afterwards cut whole shoot tips as needed. Stop heavy cutting about two months before frost.
  diseases: The main diseases of sage are powdery mildew and root rot.
  toxicity: Garden sage is not poisonous to dogs or cats.
  container: Grow sage in a free-draining pot about 30 cm wide.
  varieties: Well-known kinds of sage include common, Berggarten, purple, golden and Tricolor sage.
  fertilizer: Sage needs little feeding, and a thin layer of compost in spring is enough.
  pests:
    - The main pests of sage are leafhoppers, spider mites and slugs.
    - Holes in sage leaves are usually from slugs, small caterpillars or rosemary beetles, and pale flecks from leafhoppers. Hand-pick, and trim for fresh growth. Washed leaves are safe to use.
  propagation:
    - Propagate sage from cuttings in early summer, by layering or from seed.
    - Sage roots from 8–10 cm non-flowering tips in gritty mix in about a month, or from low branches pegged to the soil. Purple and variegated kinds do not come true from seed.
  time_to_harvest: 75–90 days from planting, for light picking
  storage: Dry sage in airy shade and keep it in an airtight jar away from light for up to a year.
  companions: Sage is a traditional companion for cabbages and carrots, and grows well with rosemary and thyme.
  weeds: Weed sage by hand or with a shallow hoe while the plants are small, then mulch with gravel, as damp mulch can rot the stems.
  pollination: Sage needs no pollination to give a crop, unless you want seed.
  symptoms:
    - Sage with yellow, drooping or browning leaves is usually too wet; white powder is mildew and pale flecks are leafhoppers or mites. Improve drainage and airflow and trim off the damage. Tatty old leaves after winter are normal.
    - Sage seedlings and new plants that droop are usually overwatered or short of light. Let the mix dry, and give full sun. Pebbly, furry, grey leaves are natural and not mildew.
  drought_tolerance: Sage is drought tolerant once established, and needs watering only in its first season and in long dry spells.
relations:
  companion_of: [rosemary, cabbage]
