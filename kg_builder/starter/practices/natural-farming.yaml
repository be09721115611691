name: natural farming
kind: practice
category: growing system
aliases: [zero budget natural farming, ZBNF, prakritik kheti]
facts:
  description: Natural farming grows crops without bought fertilisers or pesticides, relying on dung and urine preparations, mulch, mixed crops and little tillage.
  uses: Try natural farming on a small plot first, starting with pulses, millets or mixed crops. Costs fall, but trials show that wheat and paddy often yield much less at first unless compost or manure supplies the nutrients.
