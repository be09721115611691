name: sarpagandha
kind: crop
category: herb
scientific_name: Rauvolfia serpentina
facts:
  description: Sarpagandha is a small shade-tolerant shrub whose roots yield the drug reserpine; it is unsafe for home dosing.
  planting_method: To grow sarpagandha, raise fresh seed or root cuttings and plant at 45 × 30 cm with the monsoon in moist, humus-rich soil. Dig the roots in winter after 18–30 months, keeping their bark intact.
