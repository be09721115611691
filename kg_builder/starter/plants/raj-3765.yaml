name: raj 3765
kind: crop
category: cereal
facts:
  description: {text: Raj 3765 is a heat-tolerant bread wheat for late sowing under irrigation in north India. Sow 50 kg of seed per acre in December; it ripens in about 120 days and yields 16–18 quintals per acre., conditions: [South Asia]}
relations:
  is_a: [wheat]
