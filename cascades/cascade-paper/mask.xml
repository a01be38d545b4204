<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>65</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>11</maxWeakCount>
    <stageThreshold>-1.5164925</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.27311778 0 -1 1 -0.08455571 -2 -3 2 -0.08101693</internalNodes>
      <leafValues>-0.7938414 -0.26397434 -0.68 0.79960316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.00537717 0 -1 4 0.004570596 -2 -3 5 0.0075747306</internalNodes>
      <leafValues>0.4732305 -0.2702541 -0.5345441 0.09758912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.15666866 0 -1 7 0.08852405 -2 -3 8 0.007831028</internalNodes>
      <leafValues>-0.80453235 0.1101965 -0.14172158 0.3066488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.09233807 0 -1 10 0.0042991433 -2 -3 11 0.10737279</internalNodes>
      <leafValues>0.6636876 -0.06379613 -0.37425318 0.1749335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.0091840755 0 -1 13 0.0053381864 -2 -3 14 0.0011045947</internalNodes>
      <leafValues>-0.3570623 0.18057556 0.31842944 -0.19774804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0060266694 0 -1 16 0.03695742 -2 -3 17 -0.040827565</internalNodes>
      <leafValues>-0.11797579 0.42318714 -0.2903368 0.1887192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.0016705296 0 -1 19 0.30625868 -2 -3 20 0.012056098</internalNodes>
      <leafValues>0.08573362 0.7187132 -0.3519052 0.11060338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.0076997727 0 -1 22 0.042909905 -2 -3 23 -0.000101821395</internalNodes>
      <leafValues>0.1851768 0.7225645 0.08779225 -0.22425212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.004902183 0 -1 25 0.5402256 -2 -3 26 0.009997493</internalNodes>
      <leafValues>0.09862403 0.7760977 -0.19458285 0.17377615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 -0.6311178 0 -1 28 0.057235226 -2 -3 29 -0.012684255</internalNodes>
      <leafValues>-0.9094507 0.88941425 -0.49035448 0.06931428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0028791493 0 -1 31 0.0008973647 -2 -3 32 0.020229315</internalNodes>
      <leafValues>-0.19972515 0.11773626 0.23856176 -0.85742116</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-1.4720374</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 33 0.21864314 0 -1 34 -0.044137157 -2 -3 35 -0.0034336143</internalNodes>
      <leafValues>0.032648128 -0.5670158 0.78049475 -0.07042254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.22743794 0 -1 37 0.010911408 -2 -3 38 0.0022077686</internalNodes>
      <leafValues>-0.40548182 0.013735202 -0.06467453 0.58128285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.07888657 0 -1 40 -0.012669377 -2 -3 41 -0.00052492344</internalNodes>
      <leafValues>-0.05372765 -0.5379575 0.35643306 -0.14007278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.001573248 0 -1 43 0.0042818845 -2 -3 44 0.019151837</internalNodes>
      <leafValues>0.29157972 -0.29286137 -0.30737808 0.25640947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.02707686 0 -1 46 -0.1735146 -2 -3 47 -0.01254268</internalNodes>
      <leafValues>0.11044094 0.63770485 0.16643973 -0.18420339</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.06635849 0 -1 49 0.011050921 -2 -3 50 -0.023108687</internalNodes>
      <leafValues>-0.8110283 -0.09011265 -0.7520011 0.076467656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0018508609 0 -1 52 0.002807619 -2 -3 53 0.008183366</internalNodes>
      <leafValues>0.23102884 -0.45396262 -0.33299965 0.026334208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.058860242 0 -1 55 -0.0031009098 -2 -3 56 0.09317955</internalNodes>
      <leafValues>-0.019231658 -0.43410328 0.1257195 -0.44124028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0066635166 0 -1 58 -0.07119441 -2 -3 59 0.03933252</internalNodes>
      <leafValues>-0.20821822 0.23425491 -0.28916833 0.15479004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0034632992 0 -1 61 0.009925273 -2 -3 62 0.25871313</internalNodes>
      <leafValues>-0.02292459 0.3147025 -0.2854109 0.4992431</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 -0.008180933 0 -1 64 -0.29640365 -2 -3 65 0.22730288</internalNodes>
      <leafValues>0.59604263 0.07873897 -0.14891082 0.22461055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0064593554 0 -1 67 0.0031131231 -2 -3 68 -0.08540954</internalNodes>
      <leafValues>-0.2653776 0.0908675 0.6060049 0.07186764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.02502786 0 -1 69 0.0041083405 -2 -3 70 -0.007495693</internalNodes>
      <leafValues>-0.030921994 -0.71539843 -0.7480261 0.3264674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 0.0007805524 0 -1 72 -0.0054361816 -2 -3 73 -0.010155547</internalNodes>
      <leafValues>0.07157794 -0.23026067 -0.5611504 0.15808675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.001241352 0 -1 75 0.0052111363 -2 -3 76 0.025797106</internalNodes>
      <leafValues>0.26184887 -0.29484522 -0.04520137 -0.5078307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 -0.011630818 0 -1 78 -0.055408094 -2 -3 79 -0.05124131</internalNodes>
      <leafValues>0.41158286 -0.36007437 -0.82039744 0.06097613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.00010858414 0 -1 81 -0.000879507 -2 -3 82 0.06499164</internalNodes>
      <leafValues>0.24060449 -0.047545325 -0.26841226 0.06602149</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0041332953 0 -1 84 0.01030886 -2 -3 85 -0.005299684</internalNodes>
      <leafValues>0.06243047 -0.46004486 -0.09199406 -0.66693705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0021091213 0 -1 87 -0.057937164 -2 -3 88 0.0016700642</internalNodes>
      <leafValues>0.10459546 -0.22833312 0.19403508 -0.22403964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.022049833 0 -1 90 -0.00949059 -2 -3 91 -0.004041466</internalNodes>
      <leafValues>-0.31686583 0.024235336 -0.59674585 0.1993447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.21974456 0 -1 92 0.006490109 -2 -3 93 0.105166554</internalNodes>
      <leafValues>0.08030991 -0.8279461 -0.653059 -0.09715284</leafValues>
     </_>
     <_>
      <internalNodes>1 2 94 -0.012862163 0 -1 95 -0.020794734 -2 -3 96 0.00021819082</internalNodes>
      <leafValues>-0.41818136 0.18572864 -0.30191213 0.0029683765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 0.0076456647 0 -1 98 -0.0018036116 -2 -3 99 0.012201871</internalNodes>
      <leafValues>0.19670753 -0.03830777 -0.33734602 0.2206845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 70 0.002692826 0 -1 100 -0.010737666 -2 -3 101 0.08653492</internalNodes>
      <leafValues>0.044866122 -0.6427786 -0.48083213 0.4586148</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>34</maxWeakCount>
    <stageThreshold>-1.3784727</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 33 0.23170128 0 -1 9 -0.09986839 -2 -3 102 -0.0047457</internalNodes>
      <leafValues>-0.06519898 -0.52577615 0.7159458 -4.8364536e-17</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 0.00243327 0 -1 104 -0.00799812 -2 -3 105 -0.0017316092</internalNodes>
      <leafValues>0.10727803 -0.40550557 0.44452882 -0.1956329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.06616585 0 -1 107 0.004593567 -2 -3 4 0.003068294</internalNodes>
      <leafValues>-0.43707955 -0.025414184 0.32299048 -0.24232973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.004097307 0 -1 109 0.012793226 -2 -3 110 0.06658548</internalNodes>
      <leafValues>-0.27342638 0.13381258 -0.100878865 0.5040054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 111 -0.12688121 0 -1 112 0.0031840624 -2 -3 113 -0.00065087003</internalNodes>
      <leafValues>-0.59838957 -0.054121792 0.23665747 -0.076017834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 114 -0.0028822822 0 -1 115 -0.028097522 -2 -3 116 -0.00126725</internalNodes>
      <leafValues>-0.39508685 0.24772716 0.045089997 -0.28432232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 -0.0026253462 0 -1 118 0.1751382 -2 -3 119 0.007060151</internalNodes>
      <leafValues>-0.50872576 -0.06549692 0.08119535 -0.45221195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 120 -8.3776686e-05 0 -1 121 -0.0065584676 -2 -3 122 -0.009178139</internalNodes>
      <leafValues>-0.23796408 0.14298438 0.071875885 -0.3080474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 0.003000682 0 -1 124 -0.0072133914 -2 -3 125 0.08184184</internalNodes>
      <leafValues>-0.16834386 0.2701091 -0.04836125 0.39975634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.000500296 0 -1 127 0.00022599407 -2 -3 128 -0.06662558</internalNodes>
      <leafValues>-0.35777068 0.026505915 -0.49677727 0.13429043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 -0.005449896 0 -1 130 -0.0043269736 -2 -3 131 0.0046588024</internalNodes>
      <leafValues>-0.7397103 0.15021272 -0.30550075 0.06616177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 -0.08837352 0 -1 133 0.00858433 -2 -3 134 -0.017653823</internalNodes>
      <leafValues>0.35858515 -0.4101674 0.2032584 -0.12915602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 135 -0.49764186 0 -1 136 -0.058116168 -2 -3 137 0.0050061075</internalNodes>
      <leafValues>0.91519797 -0.9612477 0.03497402 -0.5927817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 0.0126468055 0 -1 139 0.001965606 -2 -3 140 0.0059007904</internalNodes>
      <leafValues>-0.078632094 0.17624556 -0.6061784 -0.02496102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.021032728 0 -1 142 0.0012172048 -2 -3 143 -0.0022860398</internalNodes>
      <leafValues>-0.030632926 -0.39388096 0.117979415 -0.73129</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 0.094748184 0 -1 145 -0.004653715 -2 -3 146 -0.00774359</internalNodes>
      <leafValues>-0.34578043 0.04547239 0.6586822 -0.5651344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 147 -0.003982039 0 -1 148 0.0501891 -2 -3 149 0.0013510013</internalNodes>
      <leafValues>0.12009488 0.70266646 -0.16130242 0.07086307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 150 0.108601004 0 -1 151 -0.00015116781 -2 -3 152 0.01686937</internalNodes>
      <leafValues>0.07224913 -0.16173571 0.54830176 -0.5504512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 153 0.00782463 0 -1 154 0.0006878221 -2 -3 155 0.0015654585</internalNodes>
      <leafValues>-0.20999928 0.058991775 0.005950812 0.3572324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.00862279 0 -1 7 0.072192185 -2 -3 157 0.0016979405</internalNodes>
      <leafValues>0.03141012 -0.57942325 -0.06769336 0.14680237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.009189703 0 -1 159 0.0025717532 -2 -3 160 -0.017433686</internalNodes>
      <leafValues>-0.06437257 0.12172217 0.50017464 -0.66889745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.015911538 0 -1 162 -0.001513277 -2 -3 163 -0.0045713694</internalNodes>
      <leafValues>0.13791302 -0.130904 -0.24167423 0.26748517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 0.012922569 0 -1 164 0.000107240965 -2 -3 165 0.00037237196</internalNodes>
      <leafValues>-0.26028806 0.011697511 -0.056204952 0.26895213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 0.0026260496 0 -1 167 -0.0023953435 -2 -3 168 -0.16690937</internalNodes>
      <leafValues>0.16221245 -0.06039335 0.20984297 -0.3482653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.011958452 0 -1 170 0.005479914 -2 -3 171 -0.024278218</internalNodes>
      <leafValues>-0.017443048 -0.58975995 -0.6131777 0.34541315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 -0.0013561866 0 -1 173 -0.0064962953 -2 -3 174 0.00069270673</internalNodes>
      <leafValues>-0.80306876 0.11568147 -0.17239155 0.12622912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 0.016563572 0 -1 106 -0.017491769 -2 -3 176 0.0058948835</internalNodes>
      <leafValues>-0.01984578 0.25328362 -0.7151894 0.18217158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0029998939 0 -1 178 -0.0027107236 -2 -3 179 0.003970612</internalNodes>
      <leafValues>0.31441876 -0.034453437 -0.22516847 0.045453794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 180 -0.026682017 0 -1 181 -0.020791698 -2 -3 182 0.02076441</internalNodes>
      <leafValues>0.25463942 -0.47551683 0.053272422 -0.43468502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 183 -0.0016730309 0 -1 184 -0.035170145 -2 -3 185 0.06980297</internalNodes>
      <leafValues>-0.24179891 0.236145 -0.13340169 0.15794396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 79 -0.040616423 0 -1 186 -0.06542085 -2 -3 187 0.0233202</internalNodes>
      <leafValues>0.13090351 -0.74991566 -0.025500081 0.23381166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.0042187804 0 -1 189 0.029470295 -2 -3 190 0.00046343548</internalNodes>
      <leafValues>0.1755195 -0.5546453 -0.15593882 0.08842289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.008335086 0 -1 192 0.02322767 -2 -3 193 -0.0035684144</internalNodes>
      <leafValues>-0.62407315 0.14861831 0.11132886 -0.07086958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 194 -0.069909684 0 -1 195 -0.002681431 -2 -3 196 0.00045286943</internalNodes>
      <leafValues>0.039249763 -0.22275859 -0.039495066 0.25776932</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>45</maxWeakCount>
    <stageThreshold>-1.3483673</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 33 0.26695478 0 -1 197 0.16886312 -2 -3 198 0.0056537837</internalNodes>
      <leafValues>-0.48081762 -0.09350649 0.033957034 0.7226644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.0030688178 0 -1 200 -0.0048472304 -2 -3 201 -0.0021263612</internalNodes>
      <leafValues>-0.3556335 0.30352217 0.052014224 -0.36292824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 102 -0.008841631 0 -1 202 0.049402915 -2 -3 203 -0.07231967</internalNodes>
      <leafValues>-0.29161686 0.34874982 0.22489733 -0.30741367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 204 -0.0042987727 0 -1 205 -0.07718714 -2 -3 206 -0.012934007</internalNodes>
      <leafValues>-0.2634174 0.25183183 -0.38810137 0.025564171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.021934342 0 -1 208 0.00078305067 -2 -3 209 0.22134241</internalNodes>
      <leafValues>-0.25048566 0.06400895 -0.054241657 0.49988058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 210 0.00046878503 0 -1 211 -0.012269912 -2 -3 212 -0.006768805</internalNodes>
      <leafValues>-0.349799 0.14780083 0.16130349 -0.29544553</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.013313908 0 -1 213 0.0773429 -2 -3 214 -0.027407473</internalNodes>
      <leafValues>-0.102675006 0.40596682 0.23370227 -0.1359781</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.1009746 0 -1 216 -0.035769098 -2 -3 217 0.0057511507</internalNodes>
      <leafValues>1.0 -0.87439674 0.04969511 -0.45008546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0048751137 0 -1 219 0.00043350505 -2 -3 1 -0.025895331</internalNodes>
      <leafValues>-0.0784058 0.35727054 -0.15973036 0.15963204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.00021016877 0 -1 221 -0.003992901 -2 -3 222 -0.44072554</internalNodes>
      <leafValues>0.24489117 -0.036059834 0.3919532 -0.209497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 0.037360497 0 -1 224 -0.0051593976 -2 -3 225 -0.02050073</internalNodes>
      <leafValues>0.17594433 -0.15680167 -0.45405158 0.19906086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.06866315 0 -1 91 0.002762797 -2 -3 227 0.0055809976</internalNodes>
      <leafValues>0.08855723 -0.25410408 -0.29974502 0.17929374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 228 0.0024156612 0 -1 229 0.0049009887 -2 -3 230 0.0055219242</internalNodes>
      <leafValues>-0.19486682 0.22925392 0.19976579 -0.17989112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 0.017635874 0 -1 47 -0.010642082 -2 -3 232 0.10624172</internalNodes>
      <leafValues>0.17205703 -0.055015173 -0.51990163 0.1896491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 233 -0.03301773 0 -1 234 -0.1029959 -2 -3 235 -0.048341222</internalNodes>
      <leafValues>0.86184996 -0.8036649 -0.39748317 0.032545142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0046566427 0 -1 237 0.026348453 -2 -3 238 0.0030554738</internalNodes>
      <leafValues>-0.7650551 0.17538203 -0.08118427 0.1074131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.0030919851 0 -1 240 0.02010575 -2 -3 241 -0.028515644</internalNodes>
      <leafValues>-0.5557993 0.1177969 -0.16366012 0.06893428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 -0.0044785812 0 -1 243 0.012348318 -2 -3 244 0.0011036353</internalNodes>
      <leafValues>0.13532577 -0.3106693 -0.24377853 0.046330944</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.012333909 0 -1 246 0.0027512652 -2 -3 247 0.02162154</internalNodes>
      <leafValues>-0.16821423 0.083939955 0.04424195 0.4919098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.005502608 0 -1 249 0.023380533 -2 -3 250 0.021128783</internalNodes>
      <leafValues>0.03450788 0.38757092 -0.1766066 0.054684006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 -0.18119621 0 -1 23 -0.00011400903 -2 -3 252 0.0044494243</internalNodes>
      <leafValues>0.048276976 -0.18505615 -0.08969796 0.2987301</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.050558675 0 -1 254 -0.022166982 -2 -3 255 0.07920233</internalNodes>
      <leafValues>-0.33138564 -0.0075694006 0.23878433 -0.8304798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 -0.06666632 0 -1 257 0.003076911 -2 -3 241 -0.0030873986</internalNodes>
      <leafValues>-0.46860728 0.037766222 0.050933797 -0.76566917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0050872313 0 -1 258 0.0020670677 -2 -3 259 0.0009748129</internalNodes>
      <leafValues>0.21664585 -0.36689913 -0.20082362 0.061654925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 -0.0058438424 0 -1 261 -0.06058236 -2 -3 262 0.18090963</internalNodes>
      <leafValues>0.47401476 -0.78922004 -0.007997707 0.42011732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.29696298 0 -1 264 0.0038114102 -2 -3 265 -0.011880139</internalNodes>
      <leafValues>-0.012213789 -0.562509 -0.110576145 0.40011072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0022759507 0 -1 267 -0.00092465663 -2 -3 267 -0.00037443114</internalNodes>
      <leafValues>0.12335493 -0.11847898 -0.080393374 0.28908196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 -0.009040888 0 -1 269 0.016963283 -2 -3 270 0.014057603</internalNodes>
      <leafValues>-0.8706514 0.8367847 -0.032924134 0.19372825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.0012294585 0 -1 272 0.0013964619 -2 -3 273 -0.010849822</internalNodes>
      <leafValues>-0.10132684 0.16457008 0.17555568 -0.25966257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.0082191145 0 -1 275 0.007359109 -2 -3 276 -0.05809208</internalNodes>
      <leafValues>0.03635663 -0.4090769 0.45288602 -0.57267916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.0026767254 0 -1 278 -0.0041394546 -2 -3 279 0.009733267</internalNodes>
      <leafValues>0.11859915 -0.10025257 0.29172298 -0.09153894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 0.0064672474 0 -1 281 0.03367968 -2 -3 282 0.049585983</internalNodes>
      <leafValues>0.039387695 -0.5008907 -0.39082393 0.43586275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.0007846657 0 -1 284 0.0015852252 -2 -3 285 0.0028028914</internalNodes>
      <leafValues>-0.1581154 0.05824112 0.14265259 -0.31149563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.0025899133 0 -1 287 -0.10698255 -2 -3 288 -0.004438285</internalNodes>
      <leafValues>-0.19268456 0.018836627 -0.12107456 0.24110821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.000110427005 0 -1 289 -0.00010815333 -2 -3 169 0.011509677</internalNodes>
      <leafValues>-0.021113703 -0.47163975 0.036778 0.38059294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 290 0.022122923 0 -1 291 -0.0020860469 -2 -3 292 0.00823633</internalNodes>
      <leafValues>-0.23858595 0.03451499 -0.9748887 0.4592414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 0.029325191 0 -1 13 -0.022852324 -2 -3 294 0.12337096</internalNodes>
      <leafValues>0.28617397 -0.018563565 -0.85223484 0.9737302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 295 0.052311525 0 -1 296 0.0012828284 -2 -3 297 0.11775518</internalNodes>
      <leafValues>-0.030292911 0.1902648 -0.3302894 0.38222933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.0004160843 0 -1 299 0.0039071804 -2 -3 300 -0.00023131844</internalNodes>
      <leafValues>-0.07217002 0.2257894 0.05188493 -0.18574189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.14224263 0 -1 42 0.0050189514 -2 -3 302 0.0032925233</internalNodes>
      <leafValues>-0.062998734 0.22997352 -0.025809653 0.54002327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.008605637 0 -1 304 -0.007287423 -2 -3 305 0.42478722</internalNodes>
      <leafValues>-0.2023761 0.046631873 -0.6831868 0.9751361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 -0.24248374 0 -1 172 0.008447971 -2 -3 307 0.0039151167</internalNodes>
      <leafValues>0.18390258 -0.28754106 -0.17647474 0.03765448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 308 0.41963887 0 -1 309 0.076717034 -2 -3 310 0.0017473879</internalNodes>
      <leafValues>-5.251243e-05 -0.6345922 -0.14059763 0.68171763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -0.025277233 0 -1 312 0.011701287 -2 -3 313 -0.0072428137</internalNodes>
      <leafValues>0.3744849 -0.51808137 -0.3834946 -0.0037811596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0073629897 0 -1 314 0.0054358025 -2 -3 315 -0.15051204</internalNodes>
      <leafValues>-0.0363003 0.13775729 0.741297 -0.9150141</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>55</maxWeakCount>
    <stageThreshold>-1.2551966</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 33 0.28050017 0 -1 316 0.024469167 -2 -3 317 -0.006921135</internalNodes>
      <leafValues>-0.47071806 -0.1205298 0.7344863 0.11891559</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0010159877 0 -1 63 0.0136277415 -2 -3 319 -0.0001885838</internalNodes>
      <leafValues>-0.32778466 0.11415962 0.35071915 -0.20809706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 0.0016447837 0 -1 320 0.0139488885 -2 -3 321 -0.018310618</internalNodes>
      <leafValues>-0.072777376 0.28843245 -0.39221427 0.08123223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.0146262925 0 -1 323 0.30901685 -2 -3 324 -0.008459097</internalNodes>
      <leafValues>-0.21245353 0.4585841 0.39503255 -0.0067840177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.0020688688 0 -1 326 -0.0041187285 -2 -3 327 -0.1517732</internalNodes>
      <leafValues>-0.0147997085 -0.29557818 0.49790514 0.051390674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 0.14165397 0 -1 329 -0.003253912 -2 -3 61 0.003491094</internalNodes>
      <leafValues>0.101312324 -0.31794852 -0.12096809 0.27941975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 -0.0036100561 0 -1 331 -0.002205025 -2 -3 332 -0.0012078993</internalNodes>
      <leafValues>0.26691496 -0.030979807 0.05359596 -0.2842495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 -0.024334028 0 -1 334 -0.03795631 -2 -3 335 -0.0042193187</internalNodes>
      <leafValues>0.0972366 -0.3078803 -0.2905992 0.10327464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.003751098 0 -1 337 0.0132969525 -2 -3 338 0.0052303746</internalNodes>
      <leafValues>-0.093629904 0.23113975 -0.16958867 0.24211758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.011173593 0 -1 340 -0.005659659 -2 -3 341 -0.0013635769</internalNodes>
      <leafValues>0.13570814 -0.07344384 -0.23651308 -0.810864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 -0.091797546 0 -1 342 -0.0931112 -2 -3 127 -0.006426598</internalNodes>
      <leafValues>0.2548286 -0.50382036 -0.13347173 0.08778471</leafValues>
     </_>
     <_>
      <internalNodes>1 2 343 -0.00016449773 0 -1 344 -0.00805004 -2 -3 345 0.24490246</internalNodes>
      <leafValues>-0.32219428 0.0999658 -0.20522125 0.3328271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 -0.004871362 0 -1 346 -0.0014453614 -2 -3 347 -0.00013770233</internalNodes>
      <leafValues>0.2788676 -0.112735406 0.038906313 -0.19758698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.004536018 0 -1 348 -0.012726324 -2 -3 349 0.04600385</internalNodes>
      <leafValues>0.11282363 -0.069031626 -0.7235999 0.09216732</leafValues>
     </_>
     <_>
      <internalNodes>1 2 227 0.002814027 0 -1 350 -0.003405569 -2 -3 351 -0.0118599385</internalNodes>
      <leafValues>0.021683434 -0.20650215 -0.011027624 0.30893797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 156 -0.008859571 0 -1 352 -0.0005227702 -2 -3 353 0.034608297</internalNodes>
      <leafValues>-0.064602375 -0.5853551 -0.01705268 0.22230367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 -0.030556658 0 -1 355 -0.003746417 -2 -3 356 0.29258233</internalNodes>
      <leafValues>0.010478751 0.35133293 -0.033084147 -0.64708424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.00042919524 0 -1 357 0.015270723 -2 -3 358 -0.00010865631</internalNodes>
      <leafValues>-0.034664895 -0.3618657 0.1785103 -0.0647167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.005462754 0 -1 359 -0.013788916 -2 -3 360 0.2699072</internalNodes>
      <leafValues>0.6378697 -0.5624643 -0.012009621 0.27939546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0014103777 0 -1 362 0.0015527604 -2 -3 363 -0.0025287033</internalNodes>
      <leafValues>-0.16702144 0.1163477 -0.31629038 0.17586504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 -0.029755244 0 -1 365 0.0068124626 -2 -3 366 0.008321483</internalNodes>
      <leafValues>0.34421337 -0.3138442 -0.009781618 -0.34813952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.058903657 0 -1 367 0.02192773 -2 -3 368 0.0074403333</internalNodes>
      <leafValues>-0.85631686 0.103922434 0.031478655 -0.3559298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.107461825 0 -1 370 0.035167705 -2 -3 371 0.01096504</internalNodes>
      <leafValues>-0.82551014 0.23087883 -0.05423625 0.11543924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 372 -0.08954701 0 -1 373 -0.08845322 -2 -3 374 0.03566315</internalNodes>
      <leafValues>-0.3295718 0.17848893 -0.12665658 0.12935856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 0.0021585864 0 -1 376 0.0021827102 -2 -3 377 -0.022191599</internalNodes>
      <leafValues>-0.19926208 0.07971363 0.2732233 0.02169983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 -0.0013930595 0 -1 158 -0.0028126067 -2 -3 246 0.0015997116</internalNodes>
      <leafValues>-0.43942687 0.22298287 -0.16858426 0.048681986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 379 -0.035843957 0 -1 380 0.0039656498 -2 -3 381 -0.0023644618</internalNodes>
      <leafValues>-0.07988683 0.16007428 0.2673753 -0.6531277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.0068059424 0 -1 383 -0.017789941 -2 -3 384 0.15894729</internalNodes>
      <leafValues>-0.47825518 0.034127686 -0.5607925 0.16507742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 385 -0.0021476152 0 -1 386 0.03196588 -2 -3 387 -0.024834275</internalNodes>
      <leafValues>0.024352623 -0.40905607 -0.8468287 0.121180885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.0003040615 0 -1 389 -0.10060039 -2 -3 390 -0.0054340838</internalNodes>
      <leafValues>-0.18391806 0.14422685 -0.32558355 -0.02445341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 0.019882787 0 -1 392 0.11096654 -2 -3 393 0.025639327</internalNodes>
      <leafValues>0.020997122 -0.7004293 -0.6379691 0.5373069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 0.002792587 0 -1 395 -0.00017178316 -2 -3 396 8.665499e-05</internalNodes>
      <leafValues>0.06126945 -0.14877933 -0.10224801 0.21107043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 397 0.003446173 0 -1 398 0.0013014663 -2 -3 399 -0.0067163697</internalNodes>
      <leafValues>-0.1499766 0.037177905 -0.5913094 0.14893252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 103 -0.0075140903 0 -1 400 0.1129138 -2 -3 401 -0.50452507</internalNodes>
      <leafValues>0.35713446 -0.26560655 -0.067324325 0.13263984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.0006959755 0 -1 403 0.0062780716 -2 -3 404 -0.00034163942</internalNodes>
      <leafValues>0.018980315 -0.5060665 1.0 -0.8574257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 405 -0.025134843 0 -1 406 0.0087969145 -2 -3 407 0.00048869336</internalNodes>
      <leafValues>-0.8504964 0.62743753 -0.057387345 0.09389263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 408 -0.19652492 0 -1 409 -0.080987185 -2 -3 410 0.0054401695</internalNodes>
      <leafValues>0.76973987 -1.0 0.0014499067 -0.547198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.009900532 0 -1 412 0.00021683353 -2 -3 413 -0.0011195512</internalNodes>
      <leafValues>-0.3459671 -0.012063392 0.15578775 -0.03171614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 414 -0.049700752 0 -1 415 -0.006912592 -2 -3 416 0.0006511414</internalNodes>
      <leafValues>0.3010644 -0.7014616 -0.039349623 0.120952874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 417 -0.06296938 0 -1 418 0.0077515924 -2 -3 419 0.029200647</internalNodes>
      <leafValues>-0.4269133 0.7487587 -0.017494235 0.20313849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0023624948 0 -1 420 -0.0011857977 -2 -3 421 -0.0014140501</internalNodes>
      <leafValues>0.09308786 -0.06915245 -0.5804779 -0.043497372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.008850483 0 -1 423 0.101578094 -2 -3 424 0.006218804</internalNodes>
      <leafValues>0.003989179 -0.24860458 0.36176372 -0.7248294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.10885811 0 -1 426 -0.043092247 -2 -3 427 -0.044240974</internalNodes>
      <leafValues>0.35885066 0.0052170567 -0.04521085 -0.5429711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 0.04569783 0 -1 429 -0.021123856 -2 -3 113 0.0002791913</internalNodes>
      <leafValues>0.1950282 -0.018352732 -0.6174441 0.05457374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 430 -0.008570772 0 -1 431 0.008631328 -2 -3 432 0.007501646</internalNodes>
      <leafValues>-0.08067042 -0.5570593 -0.022854762 0.15263635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 -0.025457788 0 -1 434 0.014930604 -2 -3 435 -0.00575241</internalNodes>
      <leafValues>0.8040173 -0.3733846 -0.56388885 -0.0013664997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.01529059 0 -1 437 0.06243974 -2 -3 438 -0.031617787</internalNodes>
      <leafValues>-0.8719428 0.76469076 -0.5152076 0.018583605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 439 -0.00465043 0 -1 440 0.0379943 -2 -3 441 8.3816325e-05</internalNodes>
      <leafValues>-0.03180273 0.33326215 -0.12318833 0.05412596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 442 -0.003328491 0 -1 443 0.05944462 -2 -3 444 -0.0062426366</internalNodes>
      <leafValues>0.30556566 -0.36327663 -0.22429745 0.016022393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.011116372 0 -1 296 -0.0011855373 -2 -3 446 -0.0051286626</internalNodes>
      <leafValues>0.08303628 -0.1214779 0.406778 0.010998054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.04695315 0 -1 448 -0.007356288 -2 -3 449 0.0026769806</internalNodes>
      <leafValues>-0.54494256 0.03587474 -0.49383837 -0.024431484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.00024531916 0 -1 451 0.022221085 -2 -3 452 -0.014990002</internalNodes>
      <leafValues>-0.18140636 0.10358487 -0.01681561 0.24754067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 453 -0.2237929 0 -1 454 -0.032332316 -2 -3 455 0.0077339998</internalNodes>
      <leafValues>-0.78931504 0.2485287 0.038018063 -0.20728947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 456 0.00047160866 0 -1 457 -0.0049434467 -2 -3 458 -0.16369247</internalNodes>
      <leafValues>0.0602431 -0.1504993 -0.06154284 0.14833768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 459 0.001529454 0 -1 460 0.005432539 -2 -3 461 -0.0009119584</internalNodes>
      <leafValues>-0.009308273 0.20855793 -0.42842117 0.012235066</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2776941</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 33 0.31283033 0 -1 462 0.0041930806 -2 -3 463 -0.0048078704</internalNodes>
      <leafValues>-0.4623789 -0.12036274 0.7314448 0.034883723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.021369914 0 -1 465 0.10417628 -2 -3 466 0.011606136</internalNodes>
      <leafValues>-0.1357279 0.5065585 -0.24974975 0.07846573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 -0.0017595207 0 -1 2 -0.035719857 -2 -3 468 -0.028917685</internalNodes>
      <leafValues>-0.12688732 0.22561578 0.13272482 -0.3490877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 0.007134228 0 -1 469 0.0058422973 -2 -3 470 -0.0052785114</internalNodes>
      <leafValues>-0.24632421 0.05211231 0.4286286 -0.10490557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 -0.020458795 0 -1 472 -0.003837462 -2 -3 473 -0.021271314</internalNodes>
      <leafValues>0.27292967 -0.086382605 0.19637346 -0.16388951</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 9.7361044e-05 0 -1 275 -0.00052530103 -2 -3 475 -0.05904042</internalNodes>
      <leafValues>-0.40555203 -0.06531488 -0.008321446 0.27491504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 476 0.00036598975 0 -1 477 -0.001940751 -2 -3 478 0.00083965214</internalNodes>
      <leafValues>0.04811689 -0.21230245 -0.080460474 0.21724905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 -0.00075238955 0 -1 480 -0.03275006 -2 -3 481 -0.29755208</internalNodes>
      <leafValues>-0.39818016 0.15264827 -0.5247849 -0.05857551</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.004266979 0 -1 483 -0.039609544 -2 -3 239 -0.0027099955</internalNodes>
      <leafValues>0.43996155 -0.35279948 -0.3173989 0.0539436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 484 0.0006028265 0 -1 485 -0.007304142 -2 -3 486 0.13245247</internalNodes>
      <leafValues>-0.12853053 0.12217364 -0.18449545 0.2875775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 487 0.0025600647 0 -1 488 0.00075504754 -2 -3 489 0.12240354</internalNodes>
      <leafValues>-0.22109199 0.06522262 -0.018771281 0.25530368</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 -0.0049778814 0 -1 491 0.09790304 -2 -3 175 0.017992562</internalNodes>
      <leafValues>0.23084298 -0.32482824 -0.034645617 -0.6962447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 -0.018190801 0 -1 493 0.023165513 -2 -3 494 -0.019330462</internalNodes>
      <leafValues>-0.5883023 0.55679053 0.23753978 -0.021206494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.03329304 0 -1 495 -0.0072110454 -2 -3 496 0.012788772</internalNodes>
      <leafValues>0.07425121 -0.13018936 -0.0007990385 0.39552572</leafValues>
     </_>
     <_>
      <internalNodes>1 2 497 -0.12412011 0 -1 498 -0.006042351 -2 -3 499 -0.02911466</internalNodes>
      <leafValues>0.65894526 -0.9821761 0.02185873 -0.58941686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 -0.06114262 0 -1 394 0.0028193747 -2 -3 501 -0.007863081</internalNodes>
      <leafValues>-0.15451431 0.05971885 -0.3589014 0.1799964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 0.027985105 0 -1 123 -0.013487588 -2 -3 503 -0.00021432224</internalNodes>
      <leafValues>0.24019374 -0.05882216 -0.5210836 0.36628008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0021455088 0 -1 504 0.0039656055 -2 -3 505 0.017066143</internalNodes>
      <leafValues>0.054170568 -0.2482469 -0.5361102 -0.03212525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 -0.00066417555 0 -1 507 -0.0631689 -2 -3 74 0.0019417494</internalNodes>
      <leafValues>-0.60858804 0.16513677 -0.14523183 0.111456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.00096286484 0 -1 508 -0.0073474953 -2 -3 509 0.00021477911</internalNodes>
      <leafValues>-0.19881912 0.17836407 -0.1601223 0.041413605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.0067010815 0 -1 511 -0.086239524 -2 -3 512 0.0039887615</internalNodes>
      <leafValues>0.70104027 -0.6981409 0.038611345 -0.19834036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 0.0013299489 0 -1 514 -0.0029279585 -2 -3 515 0.008044908</internalNodes>
      <leafValues>0.07911709 -0.20884137 -0.14768915 0.16949442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.01651966 0 -1 517 0.0046761893 -2 -3 518 -0.0076434193</internalNodes>
      <leafValues>0.040501498 0.42962775 0.2984368 -0.068374984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.0019078176 0 -1 519 0.058697127 -2 -3 520 0.024125122</internalNodes>
      <leafValues>-0.05343435 -0.58740413 0.136347 -0.17442837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 521 -0.07797347 0 -1 522 0.0049859714 -2 -3 319 0.0007503865</internalNodes>
      <leafValues>-0.32925043 0.19283508 -0.017446145 0.19740658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 -0.11933474 0 -1 523 -0.06482398 -2 -3 524 -0.005820224</internalNodes>
      <leafValues>-0.35843092 0.23244108 -0.37478802 -0.0179748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 -0.00010385445 0 -1 526 -0.00059150177 -2 -3 527 0.09458497</internalNodes>
      <leafValues>-0.16797487 0.13236055 -0.1623874 0.14561698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.0017367201 0 -1 529 -0.004039824 -2 -3 530 0.002926861</internalNodes>
      <leafValues>-0.5677532 0.11351583 -0.13059779 0.15003102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.017765988 0 -1 532 0.0030367144 -2 -3 533 -0.06635246</internalNodes>
      <leafValues>-0.06764151 0.08702425 0.061405715 -0.7868048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 534 -0.06634824 0 -1 535 0.015269506 -2 -3 536 -0.2483351</internalNodes>
      <leafValues>-0.075478986 0.20341505 -0.6764148 0.16929586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 225 -0.0011821438 0 -1 537 0.11072721 -2 -3 538 0.0019245539</internalNodes>
      <leafValues>-0.05323277 0.19121818 -0.19883968 0.09267209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.0024356537 0 -1 540 -0.006632948 -2 -3 541 -0.0016586354</internalNodes>
      <leafValues>0.10183559 -0.15975632 -0.12459872 0.14128861</leafValues>
     </_>
     <_>
      <internalNodes>1 2 144 -0.06487821 0 -1 542 0.013303956 -2 -3 543 0.007650911</internalNodes>
      <leafValues>-0.46713084 0.038326155 0.040771116 -0.34048423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.0018750837 0 -1 544 0.005861878 -2 -3 545 0.0021299722</internalNodes>
      <leafValues>0.15720853 -0.28720453 -0.11743992 0.100488976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.00047592702 0 -1 546 -0.00013103528 -2 -3 175 0.001905672</internalNodes>
      <leafValues>0.022550166 -0.19716826 -0.036762968 0.25925443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 547 -0.01592087 0 -1 548 0.013713883 -2 -3 549 0.000362281</internalNodes>
      <leafValues>0.057466157 -0.60369456 -0.051739816 0.096740775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 -9.75095e-05 0 -1 551 -0.013956733 -2 -3 552 0.00043637783</internalNodes>
      <leafValues>-0.31634766 0.09131951 -0.20075911 0.05054067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 -0.0037640878 0 -1 554 -0.025738735 -2 -3 107 -0.01784367</internalNodes>
      <leafValues>0.022204611 0.29874632 0.21612205 -0.108454764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 555 -0.001922835 0 -1 556 0.012643807 -2 -3 557 0.0020475015</internalNodes>
      <leafValues>0.09713978 -0.48490623 -0.2036258 0.041988496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 558 -0.05293207 0 -1 559 0.0016468406 -2 -3 295 -0.015992235</internalNodes>
      <leafValues>-0.10118149 -0.6022522 -0.11637358 0.08193496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 0.0054598865 0 -1 561 -0.0068222745 -2 -3 562 0.0080472445</internalNodes>
      <leafValues>0.21857294 -0.0062335557 -0.49348092 0.018735532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.13464178 0 -1 564 0.036560938 -2 -3 565 0.07435188</internalNodes>
      <leafValues>-0.46889424 0.5152752 0.024644105 -0.3954886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.0018752834 0 -1 566 0.087965 -2 -3 567 -0.01771506</internalNodes>
      <leafValues>-0.002577164 0.2189591 -0.18210003 0.05956288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 0.028805241 0 -1 569 -0.0010967257 -2 -3 570 0.003948692</internalNodes>
      <leafValues>0.12915531 -0.033076227 -0.74005395 0.2569624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 571 -0.006500097 0 -1 572 0.15613708 -2 -3 573 -0.01768364</internalNodes>
      <leafValues>0.11717133 -0.36838582 -0.3763211 -0.028045326</leafValues>
     </_>
     <_>
      <internalNodes>1 2 574 -0.0075838855 0 -1 240 -0.0070364946 -2 -3 575 0.0008979547</internalNodes>
      <leafValues>0.013774767 -0.89611286 -0.04543276 0.10572159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.005501678 0 -1 577 0.010778384 -2 -3 578 0.0034413007</internalNodes>
      <leafValues>-0.8837618 -0.12511109 0.034641754 -0.17009103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.017799633 0 -1 274 0.000105693354 -2 -3 580 0.0038707848</internalNodes>
      <leafValues>-0.07821434 0.06779791 -0.6634609 0.29162458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 -0.0051878495 0 -1 582 -0.1086549 -2 -3 583 -0.048990324</internalNodes>
      <leafValues>0.36958888 -0.076239794 -0.50216097 -0.015236856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.0059955493 0 -1 585 0.12567388 -2 -3 528 0.0024615005</internalNodes>
      <leafValues>0.034417067 -0.21282105 -0.6787605 0.06816637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 586 0.053627506 0 -1 281 0.03143461 -2 -3 587 0.2288332</internalNodes>
      <leafValues>0.014673658 -0.43616423 -0.91015357 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 -0.0076131243 0 -1 144 0.095853485 -2 -3 589 0.31040007</internalNodes>
      <leafValues>0.10714491 -0.56461596 -0.039880984 -0.5130264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.0011401408 0 -1 396 -0.004509598 -2 -3 591 0.008155271</internalNodes>
      <leafValues>-0.3428034 0.10344741 -0.13480009 0.13480142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 592 -0.0041920925 0 -1 593 -0.0034682904 -2 -3 594 -0.07397887</internalNodes>
      <leafValues>-0.046769023 0.34607163 -0.28213713 -0.0047041434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 595 -0.13291657 0 -1 596 -0.004508799 -2 -3 597 -0.0008919199</internalNodes>
      <leafValues>-0.18350029 0.5852234 0.07362906 -0.07496053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 0.0016984992 0 -1 584 0.00010101932 -2 -3 599 0.09953593</internalNodes>
      <leafValues>-0.05145704 0.09732078 -0.21384995 0.5618781</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 -0.0060289004 0 -1 601 -0.0075665223 -2 -3 602 -0.00032606977</internalNodes>
      <leafValues>0.12505622 -0.45639905 0.09802556 -0.042796515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 0.009011259 0 -1 604 -0.04229038 -2 -3 605 -0.0005420018</internalNodes>
      <leafValues>-0.4353702 -0.017066583 0.2779957 -0.030472241</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 -0.004845824 0 -1 606 0.06244062 -2 -3 607 -0.05154833</internalNodes>
      <leafValues>-0.1825683 0.3642897 -0.5087298 0.048187703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 -0.007663606 0 -1 609 -0.03995812 -2 -3 610 0.0098542925</internalNodes>
      <leafValues>0.22461547 -0.813013 -0.012481153 0.26746413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.0011119321 0 -1 612 -0.003511004 -2 -3 613 9.2824994e-05</internalNodes>
      <leafValues>0.13690831 -0.13837199 -0.07314872 0.1899479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 614 -0.020003717 0 -1 615 0.08195841 -2 -3 616 0.0010273929</internalNodes>
      <leafValues>-0.1449457 0.029070532 0.026553454 0.47419313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 617 -0.0025670347 0 -1 618 -0.008033942 -2 -3 619 -0.055810574</internalNodes>
      <leafValues>0.26717767 -0.0047200164 -0.12653072 0.06190993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -9.851979e-05 0 -1 478 0.0076148836 -2 -3 621 0.000639782</internalNodes>
      <leafValues>0.11684934 -0.2881894 -0.16515608 0.08117963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.010230914 0 -1 622 -0.04642121 -2 -3 623 0.4263422</internalNodes>
      <leafValues>-0.5483904 -0.046752412 0.045175135 0.49057427</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2574654</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 624 0.15385641 0 -1 42 -0.0025874875 -2 -3 103 0.0035549533</internalNodes>
      <leafValues>-0.21852657 -0.49988326 -0.048695654 0.53925925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.02298038 0 -1 626 -0.04006447 -2 -3 627 -0.004422363</internalNodes>
      <leafValues>0.47453323 -0.039132837 0.0476262 -0.2623954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 -0.035584077 0 -1 86 0.0055135977 -2 -3 629 -0.0038324955</internalNodes>
      <leafValues>-0.28780589 0.05981668 0.2967732 -0.033252798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 0.0070409887 0 -1 631 -8.4364656e-05 -2 -3 632 0.0018922428</internalNodes>
      <leafValues>-0.009579531 -0.28665957 0.20450655 -0.22567178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 -0.025450384 0 -1 634 0.02796927 -2 -3 104 -0.008854553</internalNodes>
      <leafValues>-0.26695818 0.5734092 0.22215709 -0.042385753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 635 -0.09096259 0 -1 636 -0.0020097753 -2 -3 637 0.0039268574</internalNodes>
      <leafValues>0.6380395 0.15646203 -0.1493419 0.12602381</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 0.26899207 0 -1 638 0.0007905614 -2 -3 639 -0.003571018</internalNodes>
      <leafValues>0.033085484 -0.21315113 0.507894 0.033671044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 0.00052324426 0 -1 641 0.033779718 -2 -3 642 0.006620815</internalNodes>
      <leafValues>-0.06867656 -0.60868907 -0.010716887 0.2667239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.00090787036 0 -1 643 -0.010192735 -2 -3 644 -0.008030754</internalNodes>
      <leafValues>0.1777102 -0.038236313 -0.46466267 -0.057959665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 -0.009514128 0 -1 645 -0.0074988287 -2 -3 646 -0.0072809476</internalNodes>
      <leafValues>-0.36356902 0.3505354 -0.23397687 0.013430296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.033632018 0 -1 648 -0.0022220286 -2 -3 649 -0.0019875455</internalNodes>
      <leafValues>-0.02607018 -0.4383471 0.1312199 -0.07241059</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.00430986 0 -1 108 -0.0021819063 -2 -3 650 -0.06634067</internalNodes>
      <leafValues>0.020889668 -0.42994246 -0.27911147 0.06373498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 -0.0028604886 0 -1 652 0.076356195 -2 -3 653 -0.0011620249</internalNodes>
      <leafValues>-0.075179994 0.24700147 0.08361872 -0.13160467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 0.0018987193 0 -1 655 -0.20525998 -2 -3 656 -0.12230142</internalNodes>
      <leafValues>-0.72150356 0.06576272 0.2954708 -0.21696335</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.0014817906 0 -1 657 0.000553044 -2 -3 658 -0.00034678774</internalNodes>
      <leafValues>-0.1816589 0.06762908 0.26559308 -0.02145181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 -0.0032511684 0 -1 660 -0.033881474 -2 -3 661 0.01165936</internalNodes>
      <leafValues>0.026054127 -0.63216007 0.027896143 -0.7224462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 662 -0.01603691 0 -1 663 -0.008327132 -2 -3 69 -0.0015154243</internalNodes>
      <leafValues>0.32541698 -0.8492477 -0.19069219 0.036544196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 -0.04799191 0 -1 665 -0.00413806 -2 -3 666 -9.402167e-05</internalNodes>
      <leafValues>-0.22957005 0.4359036 0.040820573 -0.12372189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 667 -0.0014863233 0 -1 69 0.0015940322 -2 -3 668 -0.06751017</internalNodes>
      <leafValues>0.035625897 -0.20441572 1.0 -0.87573355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.0015947998 0 -1 670 -0.1059756 -2 -3 671 -0.09119378</internalNodes>
      <leafValues>0.16871323 -0.13431036 -0.45400637 0.08959243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 138 0.020304905 0 -1 672 -0.051535904 -2 -3 673 0.025252024</internalNodes>
      <leafValues>-0.6880196 0.017272031 -0.70995986 0.3094182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 -0.002546274 0 -1 675 -0.0046061007 -2 -3 676 0.0051312316</internalNodes>
      <leafValues>0.27855378 -0.12256293 -0.14935495 0.09022979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 -0.14750707 0 -1 678 -0.052927643 -2 -3 679 -0.00055929273</internalNodes>
      <leafValues>-0.8360861 -0.035029605 0.21331084 -0.62986726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 -0.0019409456 0 -1 681 0.005279355 -2 -3 682 0.000104044404</internalNodes>
      <leafValues>0.015658727 0.2954038 -0.201199 0.011385959</leafValues>
     </_>
     <_>
      <internalNodes>1 2 518 -0.004016131 0 -1 683 -0.0032668412 -2 -3 684 0.006543936</internalNodes>
      <leafValues>-0.12963258 0.39281672 0.0016057194 -0.25626493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 0.013330654 0 -1 685 -0.0039407434 -2 -3 686 -0.05553657</internalNodes>
      <leafValues>-0.4085979 -0.006291229 -0.49519598 0.29666469</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.00034848513 0 -1 687 -0.014511263 -2 -3 688 -0.12407098</internalNodes>
      <leafValues>-0.2937365 0.024798479 0.7529941 -0.74100465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0021644644 0 -1 267 -0.00049988064 -2 -3 689 0.020538468</internalNodes>
      <leafValues>0.11399005 -0.12055136 0.15146957 -0.38413498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 690 0.012770986 0 -1 691 0.0005399429 -2 -3 692 -0.0063328296</internalNodes>
      <leafValues>-0.26063678 0.1626785 0.20030235 -0.04693528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.12246271 0 -1 694 0.076329395 -2 -3 695 -0.002231759</internalNodes>
      <leafValues>0.0190592 -0.19033453 -0.24138384 0.37064204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 0.0017126903 0 -1 103 -0.0032980398 -2 -3 697 -0.013900684</internalNodes>
      <leafValues>0.17599232 -0.15797237 -0.084009066 0.16417594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 698 0.0096709635 0 -1 699 0.00027627932 -2 -3 700 0.011478986</internalNodes>
      <leafValues>-0.0669832 0.09951562 -0.5590188 0.0059197927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.0007242323 0 -1 702 0.00072452496 -2 -3 703 -0.11176101</internalNodes>
      <leafValues>-0.06516683 0.12010543 0.25879645 -0.2142908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 -0.011875402 0 -1 705 -0.017585263 -2 -3 706 0.008910181</internalNodes>
      <leafValues>-0.45417824 -0.07794427 0.11642132 -0.075217895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 -0.012736088 0 -1 707 0.04381907 -2 -3 708 -0.1844982</internalNodes>
      <leafValues>-0.016581647 0.22684997 -0.41253304 -0.017819209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.0025384584 0 -1 710 -0.0006447176 -2 -3 711 0.0073297964</internalNodes>
      <leafValues>-0.08774 0.24841103 -0.031424973 -0.48730507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 712 0.047177523 0 -1 222 0.12110427 -2 -3 713 0.0069640884</internalNodes>
      <leafValues>-0.040781 0.13825995 -0.39674625 0.11575016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 0.046265095 0 -1 509 -0.0012241823 -2 -3 715 0.14322308</internalNodes>
      <leafValues>0.18841936 -0.026134815 -0.16938509 0.5123906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 317 0.004206216 0 -1 716 -0.26695985 -2 -3 717 -0.010762859</internalNodes>
      <leafValues>0.08927469 -0.10861416 -0.08597073 0.21770927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 0.00043797406 0 -1 719 -0.001497468 -2 -3 720 -0.00055730774</internalNodes>
      <leafValues>0.012558664 -0.23079543 0.28978243 0.015149324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.23293027 0 -1 722 0.023564856 -2 -3 164 9.24613e-05</internalNodes>
      <leafValues>-0.096986875 0.2694493 -0.08683591 0.17426173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 723 -0.028973117 0 -1 724 -0.27819604 -2 -3 217 0.0071927337</internalNodes>
      <leafValues>0.5642658 -0.3682743 0.031930543 -0.45793962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 725 0.020990271 0 -1 726 -0.009428086 -2 -3 727 0.10453385</internalNodes>
      <leafValues>-0.5682433 0.015665023 -0.6841888 0.87232304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.009763306 0 -1 729 0.027165629 -2 -3 730 0.0038884399</internalNodes>
      <leafValues>0.013415109 -0.6959658 -0.74095213 0.42829892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -0.00020269191 0 -1 732 0.0030671807 -2 -3 733 -0.0007350871</internalNodes>
      <leafValues>0.09585853 -0.2008413 0.061596785 -0.19066714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 734 -0.002584787 0 -1 735 -0.0207121 -2 -3 736 -0.00064805825</internalNodes>
      <leafValues>0.44320202 -0.0027176174 -0.77879304 0.8089238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 0.01872599 0 -1 738 -0.005757235 -2 -3 739 0.011665503</internalNodes>
      <leafValues>0.07267252 -0.06442063 -0.77796084 0.591619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 740 0.10094603 0 -1 741 -0.102462456 -2 -3 742 -0.00972813</internalNodes>
      <leafValues>-0.023768645 0.4244743 0.61224604 -0.09806833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 743 0.0074928533 0 -1 744 0.0027219327 -2 -3 745 -0.068059</internalNodes>
      <leafValues>-0.07232538 0.06748417 0.41281053 -0.4917675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 0.009273071 0 -1 746 -0.045822255 -2 -3 747 -0.19057083</internalNodes>
      <leafValues>-0.33755475 0.033286452 0.07771306 -0.53898203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.0051590754 0 -1 748 -0.016459739 -2 -3 749 -0.02100806</internalNodes>
      <leafValues>-0.8792507 0.011311413 0.3394891 -0.6924613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 0.0006766329 0 -1 750 0.012110343 -2 -3 751 0.003736573</internalNodes>
      <leafValues>-0.08647407 0.14725935 -0.09643297 0.22165298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 752 -0.034348477 0 -1 58 -0.016969189 -2 -3 753 -0.004873183</internalNodes>
      <leafValues>0.6324224 0.0123333195 -0.21303216 0.008944404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 -0.32932407 0 -1 755 -0.017589029 -2 -3 756 0.010136569</internalNodes>
      <leafValues>0.7712473 0.15411358 -0.0566568 0.084666826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.007113819 0 -1 758 -0.013856221 -2 -3 274 0.007154635</internalNodes>
      <leafValues>0.22090964 -0.44334114 0.03464048 -0.29534134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 0.0225641 0 -1 581 0.0058072433 -2 -3 760 -0.013414802</internalNodes>
      <leafValues>-0.10471089 0.06260727 -0.08608763 0.27167538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 761 0.025105404 0 -1 591 0.008998554 -2 -3 762 -0.08879182</internalNodes>
      <leafValues>-0.019764643 0.16243336 0.21105248 -0.31561396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 -0.5238993 0 -1 440 0.2085785 -2 -3 764 0.027000334</internalNodes>
      <leafValues>-0.019441461 -0.3103929 0.09205575 -0.5380935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 765 -0.044314228 0 -1 766 -0.009225901 -2 -3 767 -0.00974384</internalNodes>
      <leafValues>0.42088017 -0.5890248 -0.31078526 0.025264628</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.0020381557 0 -1 769 -0.2249219 -2 -3 770 0.42938998</internalNodes>
      <leafValues>-0.47563684 0.015678907 -0.75287676 0.59042895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.32071006 0 -1 771 0.3346954 -2 -3 772 -0.0023307193</internalNodes>
      <leafValues>-0.0040377453 -0.29759768 0.56752974 -0.04757417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 0.1974853 0 -1 774 -0.03615074 -2 -3 775 -0.17759609</internalNodes>
      <leafValues>-0.46036822 -0.0016095657 0.5796129 -0.4367884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 -7.941261e-05 0 -1 776 0.003574639 -2 -3 777 -0.09572592</internalNodes>
      <leafValues>0.0783272 -0.3438311 -0.3587545 -0.028458416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.2965342 0 -1 779 0.060529426 -2 -3 780 -0.16333574</internalNodes>
      <leafValues>0.032181177 -0.18503681 0.64219904 -0.69040996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.08357147 0 -1 782 0.18535145 -2 -3 783 -0.033224016</internalNodes>
      <leafValues>-0.005075641 -0.5575036 -0.60840994 0.58158666</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2549489</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 624 0.13640064 0 -1 702 0.0037808144 -2 -3 784 0.0040843766</internalNodes>
      <leafValues>-0.50090665 -0.21085973 -0.04680095 0.53317344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0027162558 0 -1 198 0.003417808 -2 -3 785 0.019896775</internalNodes>
      <leafValues>-0.21710967 0.2979824 -0.25136304 0.16677694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0031131834 0 -1 786 0.3090862 -2 -3 104 -0.014118953</internalNodes>
      <leafValues>0.07731236 0.5825964 0.119858935 -0.21749444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 -0.037506953 0 -1 788 0.0023653503 -2 -3 789 0.4351141</internalNodes>
      <leafValues>-0.26297265 -0.015676437 0.05671357 0.42096567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 0.0030423347 0 -1 109 0.02076536 -2 -3 791 0.045371175</internalNodes>
      <leafValues>-0.022054223 0.22155632 -0.35974553 0.08653098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 792 -0.005402186 0 -1 793 0.0019904329 -2 -3 794 -0.0012763956</internalNodes>
      <leafValues>0.067500986 0.4718096 0.013767861 -0.2647233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 795 -0.0022245818 0 -1 796 -0.005851491 -2 -3 797 0.046648562</internalNodes>
      <leafValues>-0.13167764 0.18852738 -0.22401516 0.19856909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 798 -0.02531315 0 -1 799 -0.009027289 -2 -3 800 -0.0058748415</internalNodes>
      <leafValues>0.11317078 -0.33770913 0.19877692 -0.02419161</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.033151567 0 -1 802 0.07709824 -2 -3 803 -0.0020636215</internalNodes>
      <leafValues>-0.40171975 0.13662526 0.09791172 -0.09775227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 -0.00053106673 0 -1 335 -0.0026870978 -2 -3 805 -0.00018047247</internalNodes>
      <leafValues>-0.19754183 0.10796238 0.040297803 -0.22323456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 806 -0.007058399 0 -1 807 0.003176655 -2 -3 674 0.0021158166</internalNodes>
      <leafValues>-0.1637915 0.27103147 -0.14676584 0.073755294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 -0.011395425 0 -1 809 -0.28991783 -2 -3 810 0.014729034</internalNodes>
      <leafValues>0.32480127 -0.5622408 0.03704874 -0.47590405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 811 -0.0034922669 0 -1 812 -0.0012451259 -2 -3 813 0.04134303</internalNodes>
      <leafValues>-0.042061042 -0.42605758 0.045107406 -0.3907067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 -0.0352031 0 -1 354 -0.031611282 -2 -3 815 -0.0016992668</internalNodes>
      <leafValues>0.088811934 -0.35428026 0.14978747 -0.03243485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 -0.036608778 0 -1 817 0.03049453 -2 -3 818 0.01318574</internalNodes>
      <leafValues>-0.8663063 0.81626517 -0.034979224 0.15442193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 0.005012582 0 -1 820 0.004049427 -2 -3 821 0.0032222096</internalNodes>
      <leafValues>-0.021783 0.20777088 -0.57574034 0.4421936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.0073672505 0 -1 823 -0.06772266 -2 -3 474 0.00046870272</internalNodes>
      <leafValues>-0.26036692 0.34120515 -0.16177326 0.031266354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 -0.00066045776 0 -1 824 0.007608452 -2 -3 113 -0.0003020303</internalNodes>
      <leafValues>-0.2907421 -0.011162962 0.12392892 -0.05862809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 -0.0046782503 0 -1 39 -0.027285332 -2 -3 826 -0.059665956</internalNodes>
      <leafValues>-0.028942658 0.17967983 -0.5528331 0.0055600214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 827 0.0059648473 0 -1 266 0.0019855862 -2 -3 828 -0.013345638</internalNodes>
      <leafValues>-0.03340967 0.15280779 0.36755294 -0.3465315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 0.0011446783 0 -1 830 -0.00045714277 -2 -3 831 -0.0029086226</internalNodes>
      <leafValues>0.0327234 -0.19001484 0.27403447 0.0059959255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.0045310818 0 -1 126 0.009798644 -2 -3 169 0.0072009503</internalNodes>
      <leafValues>0.05027128 -0.3295716 -0.3321753 0.28687873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 -0.0018240395 0 -1 833 0.037480988 -2 -3 834 0.0061679007</internalNodes>
      <leafValues>-0.27546212 0.46926638 -0.030575173 0.14422464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0017756119 0 -1 835 -0.057231568 -2 -3 380 0.0026090574</internalNodes>
      <leafValues>-0.30767503 0.15473202 -0.12888697 0.1318377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 836 -0.033578686 0 -1 837 0.21839479 -2 -3 369 -0.12747812</internalNodes>
      <leafValues>-0.7041176 0.94231874 -0.79691464 0.015459506</leafValues>
     </_>
     <_>
      <internalNodes>1 2 838 0.13104385 0 -1 839 0.00037026033 -2 -3 840 -0.019317282</internalNodes>
      <leafValues>0.048079602 -0.13017355 -0.6298135 0.65629345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 841 -0.014589988 0 -1 842 0.09971218 -2 -3 843 0.031066852</internalNodes>
      <leafValues>-0.23351628 0.23521595 0.04554448 -0.7326103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 844 -0.014955016 0 -1 845 -0.6984565 -2 -3 846 -0.0076100617</internalNodes>
      <leafValues>0.65082616 -0.8932127 -0.66862744 0.0132074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 847 -0.015744355 0 -1 848 0.09098075 -2 -3 849 -0.03859204</internalNodes>
      <leafValues>-0.93509495 0.5982689 -0.26114514 0.020973133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 850 0.03572038 0 -1 851 -0.0010797955 -2 -3 852 0.07053554</internalNodes>
      <leafValues>0.03986361 -0.17081243 0.19207738 -0.5468296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 853 0.028271118 0 -1 854 0.00056628475 -2 -3 855 0.005306394</internalNodes>
      <leafValues>-0.09323827 0.08031536 -0.4226648 -0.025556354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 -0.09076376 0 -1 856 -0.121896505 -2 -3 218 -0.006421802</internalNodes>
      <leafValues>0.73465705 -0.3628696 0.15892324 -0.030437037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.0025177212 0 -1 858 0.072237976 -2 -3 859 -0.0021276886</internalNodes>
      <leafValues>-0.030382358 0.26693556 0.25885594 -0.08487027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 -0.34088266 0 -1 861 -0.011048708 -2 -3 862 0.0016495034</internalNodes>
      <leafValues>0.08457332 -0.11040021 -0.027729245 0.31219688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 0.0069362577 0 -1 864 0.12108412 -2 -3 865 0.0021731043</internalNodes>
      <leafValues>0.025995065 -0.5827524 -0.64171904 -0.089351125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.00026788795 0 -1 867 0.087516986 -2 -3 300 -0.00043774088</internalNodes>
      <leafValues>0.08488311 -0.47475457 0.060800653 -0.17672513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 868 -0.0046807406 0 -1 544 0.0051518343 -2 -3 318 -0.0011617462</internalNodes>
      <leafValues>-0.083742194 -0.49964902 0.20305638 -0.0026254344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.0026949043 0 -1 870 0.0010199369 -2 -3 871 0.009334935</internalNodes>
      <leafValues>-0.21816908 0.040166553 -0.08166978 0.10947855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 0.025999216 0 -1 457 0.013874707 -2 -3 873 -0.012164934</internalNodes>
      <leafValues>0.00095403247 0.30107525 -0.033186227 -0.63771427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 874 0.0014287699 0 -1 875 0.0025474029 -2 -3 844 -9.100462e-05</internalNodes>
      <leafValues>-0.1538922 0.1895958 0.15387642 -0.062929325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 876 -0.0152069945 0 -1 877 -0.0028141509 -2 -3 878 0.004642641</internalNodes>
      <leafValues>0.033965625 -0.17815948 0.08546016 -0.43068272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.003944726 0 -1 879 -0.09689928 -2 -3 880 -0.025948666</internalNodes>
      <leafValues>0.25220805 -0.6787205 0.015473054 -0.81987655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 881 0.007614188 0 -1 882 0.022233263 -2 -3 883 0.004000486</internalNodes>
      <leafValues>0.0142358905 -0.36313322 -0.94670826 0.88613254</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.00010178098 0 -1 884 0.009899309 -2 -3 885 0.031866364</internalNodes>
      <leafValues>0.061957117 -0.5581682 -0.111752905 0.28076023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 0.0026961067 0 -1 887 -0.00010756451 -2 -3 888 0.025207484</internalNodes>
      <leafValues>0.013902617 -0.21485575 -0.06448081 0.20935926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 889 -0.0167565 0 -1 890 -0.0056970576 -2 -3 891 0.0011146085</internalNodes>
      <leafValues>0.06184808 -0.10328469 0.039717298 0.4768518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 892 -0.47644007 0 -1 893 0.14611843 -2 -3 91 -0.0018987781</internalNodes>
      <leafValues>0.06879587 0.5241038 -0.26989272 0.004144517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.08114159 0 -1 173 0.00013070177 -2 -3 895 -0.00021094101</internalNodes>
      <leafValues>-0.057279456 0.08347321 -0.00324535 -0.5945328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 776 -0.0044054026 0 -1 896 -0.13125613 -2 -3 897 -0.000481707</internalNodes>
      <leafValues>0.2085575 -0.59601384 0.09331619 -0.040937323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0025405595 0 -1 899 0.04102559 -2 -3 575 0.0003643466</internalNodes>
      <leafValues>0.010801091 0.3572198 -0.1688637 0.030102063</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0012131617 0 -1 130 -0.0007604506 -2 -3 900 0.002143694</internalNodes>
      <leafValues>-0.13503818 0.06849074 -0.7118717 -0.07659133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 901 0.00010445435 0 -1 902 0.0005365454 -2 -3 903 0.00022762691</internalNodes>
      <leafValues>-0.24554655 0.011136086 0.16412032 -0.03243573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.014188522 0 -1 904 0.00020398656 -2 -3 905 0.42772472</internalNodes>
      <leafValues>-0.079147555 0.4310321 -0.011663204 -0.511577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 906 8.5941385e-05 0 -1 906 -9.3091236e-05 -2 -3 907 -0.018660571</internalNodes>
      <leafValues>-0.018760169 -0.32220873 0.24749741 0.014171515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 908 -0.01420156 0 -1 909 0.04044708 -2 -3 910 0.03951373</internalNodes>
      <leafValues>-0.043519087 -0.39159486 0.08524904 -0.1299463</leafValues>
     </_>
     <_>
      <internalNodes>1 2 911 0.0037075693 0 -1 509 -0.0011563973 -2 -3 912 0.008058493</internalNodes>
      <leafValues>0.078615494 -0.08937476 0.23161472 -0.20392387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 913 -0.016645461 0 -1 914 0.011561915 -2 -3 20 -0.06894492</internalNodes>
      <leafValues>-0.8819723 0.3067917 0.27626204 -0.009322308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 0.017457735 0 -1 382 9.2554306e-05 -2 -3 509 0.004732491</internalNodes>
      <leafValues>-0.056679264 0.09043731 -0.32173547 0.56542933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 916 0.003857023 0 -1 917 0.0071104793 -2 -3 704 -0.012660382</internalNodes>
      <leafValues>-0.05053051 0.10620688 -0.4503476 -0.055447735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.0085612945 0 -1 919 -0.033204883 -2 -3 920 -0.0012700562</internalNodes>
      <leafValues>-0.5928171 0.16064131 -0.46564573 -0.016603023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 921 -0.0034785054 0 -1 922 -0.021162238 -2 -3 923 0.0040410263</internalNodes>
      <leafValues>-0.24553218 0.17365304 0.0065790103 -0.2465962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.0002701681 0 -1 925 0.0097681945 -2 -3 556 -0.006443482</internalNodes>
      <leafValues>-0.11632353 0.17465857 -0.29709306 0.0890902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.36056262 0 -1 926 -0.06646282 -2 -3 927 -0.033576235</internalNodes>
      <leafValues>-0.08877802 0.050588615 -0.48722747 0.5145825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 928 -0.00072747306 0 -1 929 -0.09956704 -2 -3 560 0.0001480509</internalNodes>
      <leafValues>-0.5273744 0.094930425 -0.18106228 0.031503003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 -0.014461426 0 -1 930 -0.012215654 -2 -3 931 0.0044719614</internalNodes>
      <leafValues>0.10959199 -0.561301 -0.17525975 0.019187365</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2298849</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 932 0.048882514 0 -1 933 -0.006603688 -2 -3 933 -0.00343364</internalNodes>
      <leafValues>-0.096035965 -0.41258255 0.52881354 -0.07168644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.023562178 0 -1 169 -0.0052240817 -2 -3 934 0.39028934</internalNodes>
      <leafValues>0.10063141 -0.23554334 -0.010122838 0.482029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.0046785315 0 -1 935 -0.015782468 -2 -3 936 -0.058486395</internalNodes>
      <leafValues>-0.06332795 0.23878038 -0.32802448 0.0049464526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 0.0044621434 0 -1 86 0.004733331 -2 -3 273 0.04574883</internalNodes>
      <leafValues>-0.22040303 0.12765817 0.027018664 0.40427235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 937 -0.020662716 0 -1 317 -0.012515521 -2 -3 938 -0.04082904</internalNodes>
      <leafValues>0.39880827 -0.029158035 0.24717261 -0.13583857</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 0.0005140312 0 -1 940 -0.21538472 -2 -3 941 0.025002941</internalNodes>
      <leafValues>-0.37333116 0.0803365 -0.052459918 -0.38911533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 0.07157964 0 -1 943 0.00044989248 -2 -3 944 -0.0032418547</internalNodes>
      <leafValues>-0.09790188 0.11488829 -0.007631322 -0.3556462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.0023233076 0 -1 946 0.0075453157 -2 -3 947 0.26955834</internalNodes>
      <leafValues>0.051397443 -0.2689651 -0.52039045 0.14830248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.01850858 0 -1 949 0.0023956387 -2 -3 950 0.0066140946</internalNodes>
      <leafValues>-0.5561003 -0.032658536 -0.03681458 0.13830747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.028606873 0 -1 952 0.004236607 -2 -3 66 0.010163814</internalNodes>
      <leafValues>0.07056026 -0.3805723 -0.03738849 0.14333141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 953 0.0067262664 0 -1 954 0.13788402 -2 -3 955 -0.0256931</internalNodes>
      <leafValues>-0.012201452 0.2609377 0.37846163 -0.6203345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.002971257 0 -1 818 0.014044446 -2 -3 956 0.0058880392</internalNodes>
      <leafValues>-0.024182564 0.17050985 -0.53661436 -0.006150409</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.032217547 0 -1 958 0.015621955 -2 -3 890 -0.0036856267</internalNodes>
      <leafValues>0.36781564 -0.7113381 0.05997211 -0.11393075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.0062380917 0 -1 831 -0.0026628815 -2 -3 959 0.032281727</internalNodes>
      <leafValues>0.1363679 -0.09474201 -0.037386987 0.29330587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0065207426 0 -1 361 -0.009141028 -2 -3 960 0.010064192</internalNodes>
      <leafValues>0.2590388 -0.06645811 0.26943827 -0.23232928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 -0.006690745 0 -1 962 -0.019865628 -2 -3 963 -0.00056510675</internalNodes>
      <leafValues>0.09039981 -0.71429867 0.0995913 -0.04755363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 -0.026924621 0 -1 965 0.029309759 -2 -3 966 0.008544825</internalNodes>
      <leafValues>-0.3072933 0.10224118 0.03913278 -0.51501584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 -0.018956661 0 -1 724 -0.25495678 -2 -3 968 -9.0349524e-05</internalNodes>
      <leafValues>0.30541 -0.38541856 0.08635366 -0.08299114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.0074099666 0 -1 219 0.0007190504 -2 -3 969 0.06342568</internalNodes>
      <leafValues>-0.082585715 0.28743652 -0.030749375 -0.5946563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 323 0.32970747 0 -1 932 0.049152438 -2 -3 970 -0.011400031</internalNodes>
      <leafValues>0.032104224 -0.14594957 0.6750111 0.018713148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 971 0.0025799104 0 -1 972 0.006700219 -2 -3 973 -0.0036395886</internalNodes>
      <leafValues>-0.14982866 0.19524527 0.2022424 -0.0005759479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 974 -0.01072304 0 -1 975 0.0012310081 -2 -3 976 0.0047122985</internalNodes>
      <leafValues>-0.11011764 -0.6135193 0.08798835 -0.07742794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 977 0.21832222 0 -1 177 0.0048004854 -2 -3 978 -0.0036138385</internalNodes>
      <leafValues>-0.078390986 0.09180139 -0.59931934 0.3053544</leafValues>
     </_>
     <_>
      <internalNodes>1 2 177 -0.0043427846 0 -1 979 -0.0035628371 -2 -3 980 -0.002038412</internalNodes>
      <leafValues>0.2491004 -0.076070085 0.035189405 -0.16834845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 0.007684012 0 -1 982 0.06611908 -2 -3 983 0.0011595396</internalNodes>
      <leafValues>0.052253183 -0.42398557 -0.27372277 0.119836815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 984 0.26404515 0 -1 985 0.0047902195 -2 -3 986 0.01921816</internalNodes>
      <leafValues>0.005822563 -0.19637775 -0.15251155 0.26672328</leafValues>
     </_>
     <_>
      <internalNodes>1 2 987 -0.2608728 0 -1 988 -0.0007081139 -2 -3 989 -0.0014266747</internalNodes>
      <leafValues>0.018505527 -0.15119089 0.3017891 0.0040042344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.019216035 0 -1 448 -0.0005392871 -2 -3 990 0.06675915</internalNodes>
      <leafValues>0.09558636 -0.04810374 -0.51759386 0.15506916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.00028638187 0 -1 992 -0.014045738 -2 -3 993 -0.011498801</internalNodes>
      <leafValues>0.07270298 -0.1751195 -0.50815076 0.079079285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.118296325 0 -1 995 -0.015329717 -2 -3 996 -0.004053305</internalNodes>
      <leafValues>-0.15910916 0.015625691 0.6456475 0.08016234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 -0.0022087228 0 -1 997 -0.0045775087 -2 -3 63 -0.0069681276</internalNodes>
      <leafValues>-0.15302719 0.1392931 0.14764348 -0.14657421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 -0.04471226 0 -1 314 0.008392938 -2 -3 999 -0.004086151</internalNodes>
      <leafValues>-0.12226154 0.15696827 0.19516848 -0.047002688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.21587709 0 -1 1001 0.0010694035 -2 -3 795 -0.0021301643</internalNodes>
      <leafValues>0.42515793 -0.24989952 0.041587114 -0.105123945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1002 -0.005155732 0 -1 1003 -0.08915045 -2 -3 1004 -0.00011460368</internalNodes>
      <leafValues>0.0040481156 0.52498305 -0.055500776 -0.66319674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1005 -0.058125034 0 -1 1006 0.045978915 -2 -3 1007 -0.8840804</internalNodes>
      <leafValues>-0.81681025 0.8502032 0.65907574 -0.0024587591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1008 0.016772926 0 -1 1009 -0.02041546 -2 -3 1010 0.0059875785</internalNodes>
      <leafValues>0.10306848 -0.039634135 -0.3888403 0.30562982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 338 0.0053932825 0 -1 74 -0.0009630156 -2 -3 1011 0.003237348</internalNodes>
      <leafValues>0.096234806 -0.100010045 0.22832654 -0.27531227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.0022578258 0 -1 1012 -0.0043835416 -2 -3 1013 0.00045636983</internalNodes>
      <leafValues>0.10420211 -0.10288147 0.17044935 -0.13959382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1014 -0.032794125 0 -1 1015 -0.07592429 -2 -3 1016 -0.069363415</internalNodes>
      <leafValues>0.047989603 -0.5459732 -0.17643009 0.042510528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 0.0061836313 0 -1 1017 4.1270818e-05 -2 -3 1018 -0.028154906</internalNodes>
      <leafValues>-0.1660863 0.03931342 0.68016034 0.03487644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.07298322 0 -1 972 -0.019273099 -2 -3 1020 -0.0108561665</internalNodes>
      <leafValues>-0.24959427 0.02720993 0.44570985 -0.7065502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 70 0.0061029457 0 -1 1021 -0.008714426 -2 -3 1022 0.0016055114</internalNodes>
      <leafValues>0.15786844 -0.024318624 -0.9501318 0.26518667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 0.099730775 0 -1 1024 0.028338693 -2 -3 1025 0.02503243</internalNodes>
      <leafValues>0.00042361865 0.4037086 -0.41458434 0.40863863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 -0.030281808 0 -1 1027 0.0077401483 -2 -3 227 -0.001572793</internalNodes>
      <leafValues>-0.3062389 0.17502485 0.101326376 -0.042803172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 0.0015991649 0 -1 239 -0.001846412 -2 -3 396 -7.7029326e-05</internalNodes>
      <leafValues>-0.31138778 -0.021061106 0.2927002 0.010928151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 -0.0037271716 0 -1 1030 -0.09879768 -2 -3 503 -0.0005616662</internalNodes>
      <leafValues>-0.3553266 0.05934448 0.10457253 -0.037314646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.0002547439 0 -1 1031 -0.0078826565 -2 -3 1032 -9.421431e-05</internalNodes>
      <leafValues>-0.36268464 -0.04264411 0.120609716 -0.033605006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1033 0.093299 0 -1 1034 0.006026287 -2 -3 1035 -0.0013199623</internalNodes>
      <leafValues>-0.086970046 0.102803394 -0.1037985 0.25614434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1036 -0.0040621012 0 -1 1 -0.00421784 -2 -3 1037 -0.00067989435</internalNodes>
      <leafValues>-0.0032231947 0.3231899 0.025360934 -0.64269453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 0.0012596652 0 -1 70 0.0019259243 -2 -3 1038 -0.0034695058</internalNodes>
      <leafValues>0.04080149 -0.28194654 0.09868776 -0.29564086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1039 -0.10800415 0 -1 1040 -0.18568927 -2 -3 384 0.3695523</internalNodes>
      <leafValues>0.93360245 -0.7036023 0.014875495 -0.49355513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 0.028646518 0 -1 1042 -0.016606264 -2 -3 1043 -0.016210064</internalNodes>
      <leafValues>0.1706148 -0.022592733 0.88778687 -0.91055644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.058004856 0 -1 1044 0.010715298 -2 -3 1045 -0.025105558</internalNodes>
      <leafValues>-0.91522914 0.71760637 -0.21559283 0.021125067</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1046 -0.00030247663 0 -1 1047 0.0003308985 -2 -3 1048 0.0077418773</internalNodes>
      <leafValues>-0.089462034 0.14422461 -0.1429773 0.1252615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 832 0.012338416 0 -1 1049 -0.010827489 -2 -3 1050 -0.007850591</internalNodes>
      <leafValues>0.15738982 -0.01816064 0.6093369 -0.43534702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 -0.006700612 0 -1 1051 0.05904877 -2 -3 1052 0.16311532</internalNodes>
      <leafValues>-0.7644084 0.6930822 -0.006192874 0.32825908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 0.027902558 0 -1 392 0.11927665 -2 -3 1054 0.00034212635</internalNodes>
      <leafValues>0.019155117 -0.79134655 -0.57431936 -0.029966759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 -0.0057596657 0 -1 1056 -0.055377826 -2 -3 1057 0.0035373038</internalNodes>
      <leafValues>0.80492234 -0.35789818 0.07360655 -0.05340053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 546 0.0009601539 0 -1 1058 0.018553011 -2 -3 1059 -0.00014744684</internalNodes>
      <leafValues>0.004802129 -0.1693971 0.20018843 -0.0962591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.043041743 0 -1 1061 -0.0057755467 -2 -3 1062 -0.0046528075</internalNodes>
      <leafValues>-0.015269025 -0.5219196 -0.4275044 0.18519624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.0072019296 0 -1 309 0.080382064 -2 -3 1064 0.001846784</internalNodes>
      <leafValues>0.019355934 -0.4788814 -0.8598675 -0.14611484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1065 -0.0001676426 0 -1 1066 0.004494466 -2 -3 1067 -0.0010925073</internalNodes>
      <leafValues>-0.07174956 0.11998522 -0.42543387 -0.033157997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.01267124 0 -1 1068 -0.015056176 -2 -3 1069 0.002820935</internalNodes>
      <leafValues>-0.30666342 0.32483643 -0.088199966 0.04390398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 -0.0052189715 0 -1 177 -0.0029982324 -2 -3 1071 0.0038088532</internalNodes>
      <leafValues>0.09534335 -0.03550656 -0.5909674 0.09441618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 0.010037022 0 -1 1073 0.024897654 -2 -3 1074 -0.004229825</internalNodes>
      <leafValues>-0.009020026 -0.2839037 -0.44287184 0.18288359</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1608405</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 624 0.18657887 0 -1 108 0.02195483 -2 -3 1075 0.0031335272</internalNodes>
      <leafValues>-0.36570606 0.003649635 -0.06761178 0.5552353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.018790003 0 -1 1076 0.22896191 -2 -3 1077 -0.0223399</internalNodes>
      <leafValues>-0.036720924 0.4069526 0.06944095 -0.24090275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 -0.0005796334 0 -1 1078 0.0015266257 -2 -3 1079 -0.008523487</internalNodes>
      <leafValues>-0.14940168 0.22488381 0.26135015 -0.2124667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1080 -0.06521871 0 -1 1081 -0.052356593 -2 -3 1082 -0.011613624</internalNodes>
      <leafValues>-0.18668751 0.4242941 0.298143 -0.04905855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.00090579415 0 -1 127 -0.013288659 -2 -3 581 0.008982141</internalNodes>
      <leafValues>-0.18542387 0.16315798 -0.2640096 0.058503263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 815 -0.0033132024 0 -1 1083 -0.009495364 -2 -3 1084 0.035526432</internalNodes>
      <leafValues>-0.19222966 0.24585518 -0.10440689 0.18695064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 801 -0.03606584 0 -1 1085 0.0451689 -2 -3 120 0.002218496</internalNodes>
      <leafValues>-0.37715164 0.77025896 0.06832526 -0.17010838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1086 -0.058767505 0 -1 1087 9.88917e-05 -2 -3 104 -0.004270889</internalNodes>
      <leafValues>0.5124952 -0.108898625 0.066431776 -0.11122138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 0.00024699437 0 -1 106 -0.03463863 -2 -3 1089 -0.0018733263</internalNodes>
      <leafValues>-0.21113482 0.0695708 0.23011683 -0.021169314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 0.007645647 0 -1 392 0.09915543 -2 -3 1091 0.03197314</internalNodes>
      <leafValues>0.02997023 -0.54641837 -0.60799575 0.025074394</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 0.0015379705 0 -1 239 0.0023664513 -2 -3 1092 0.016126685</internalNodes>
      <leafValues>0.055523887 -0.48056075 -0.40665314 -0.025530769</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 -9.2288654e-05 0 -1 1093 -0.000536092 -2 -3 967 -0.014530952</internalNodes>
      <leafValues>0.12375186 -0.064568125 -0.42683288 -0.06461751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.0031514554 0 -1 1095 -0.013495612 -2 -3 1096 -0.0048479377</internalNodes>
      <leafValues>0.21643159 -0.09697687 -0.15917997 0.1587645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 0.12568706 0 -1 957 -0.031103307 -2 -3 1098 0.004491265</internalNodes>
      <leafValues>0.2504728 -0.06750919 0.021500573 0.37705988</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.012537252 0 -1 674 -0.0029616472 -2 -3 1099 0.009821251</internalNodes>
      <leafValues>0.0983481 -0.14235207 0.1382862 -0.2833011</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.006479195 0 -1 1101 0.0022829731 -2 -3 1102 -0.00061996595</internalNodes>
      <leafValues>0.0142377 -0.21801819 0.23877884 -0.14489841</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 -0.09603533 0 -1 1104 -0.05971776 -2 -3 1105 0.0057096453</internalNodes>
      <leafValues>-0.038414434 -0.37863475 0.067102246 -0.41998923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.0040057525 0 -1 69 0.0011562995 -2 -3 1107 0.00435862</internalNodes>
      <leafValues>0.1190758 -0.23843597 -0.23540068 0.054772396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1108 0.010779444 0 -1 1109 0.06357295 -2 -3 1110 0.007448279</internalNodes>
      <leafValues>0.0119541595 -0.19521128 0.4127943 -0.27995822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 -0.0140942205 0 -1 1112 0.012654571 -2 -3 1113 -0.06567551</internalNodes>
      <leafValues>-0.4524993 0.85291964 -0.16920088 0.04407722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 0.00065877254 0 -1 1114 -0.00036282424 -2 -3 1115 0.008174051</internalNodes>
      <leafValues>0.15724519 -0.015741557 -0.07674846 -0.61429095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1116 -0.0002623754 0 -1 474 0.00036920514 -2 -3 624 0.18746497</internalNodes>
      <leafValues>-0.11030003 0.09778427 -0.03662401 -0.43044278</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1117 0.035006758 0 -1 1118 -0.0013554005 -2 -3 1119 -0.0682648</internalNodes>
      <leafValues>0.016717674 -0.6019377 0.41151953 -0.70750344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.004950872 0 -1 1120 -0.033460394 -2 -3 1121 0.009376356</internalNodes>
      <leafValues>-0.21748984 0.0012436539 0.27949172 -0.5510919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1122 -0.0047978554 0 -1 768 -0.008045834 -2 -3 1123 -0.026112087</internalNodes>
      <leafValues>0.12341299 -0.26290485 -0.14314383 0.07188107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 -0.0077931182 0 -1 1125 -0.08730754 -2 -3 1126 0.0030834046</internalNodes>
      <leafValues>0.39515227 -0.7022626 -0.047731727 0.10364771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.009175442 0 -1 1128 -0.006994486 -2 -3 1129 0.00057328097</internalNodes>
      <leafValues>-0.60290205 -0.034674376 0.01041336 0.2610593</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 0.0074944384 0 -1 1131 -0.04885579 -2 -3 1132 0.013606032</internalNodes>
      <leafValues>-0.20296966 0.031951234 -0.5113394 0.49631912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.009717548 0 -1 1134 -0.016123176 -2 -3 1135 0.008199377</internalNodes>
      <leafValues>-0.15231219 0.042429224 -0.42769086 0.5145868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 0.021728184 0 -1 1137 -0.13145417 -2 -3 1138 -0.00043439883</internalNodes>
      <leafValues>-0.380221 -0.0003828227 0.5947841 -0.1981332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 0.00014122218 0 -1 307 0.0660986 -2 -3 1140 0.07644479</internalNodes>
      <leafValues>0.073312804 -0.41287202 -0.028259428 -0.36560276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.006975266 0 -1 1141 0.021648116 -2 -3 42 -0.006782718</internalNodes>
      <leafValues>0.07638032 0.6172865 0.11097321 -0.06407215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 0.040291317 0 -1 1143 0.027470872 -2 -3 1144 -0.03522752</internalNodes>
      <leafValues>-0.009039277 -0.30423337 -0.19307077 0.26593578</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 0.31663018 0 -1 1146 -0.20167583 -2 -3 1147 0.0013275594</internalNodes>
      <leafValues>-0.3095446 0.023745209 -0.57256866 0.48600385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1148 0.00033772134 0 -1 1149 0.007970421 -2 -3 404 -0.0013217027</internalNodes>
      <leafValues>-0.12958619 0.11430241 -0.24420145 0.10106718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 0.0014345499 0 -1 1151 0.025519747 -2 -3 1152 -0.008939149</internalNodes>
      <leafValues>0.006154535 0.32582536 0.3494467 -0.23721021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.0037870195 0 -1 1153 -0.005729276 -2 -3 1154 0.008520482</internalNodes>
      <leafValues>0.080932476 -0.17767988 0.082202464 -0.21882538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 0.061969757 0 -1 1156 -0.07171172 -2 -3 1157 0.04603678</internalNodes>
      <leafValues>-0.33048058 0.008178631 0.94561297 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 0.0012115145 0 -1 173 0.00010879802 -2 -3 1158 -0.10881464</internalNodes>
      <leafValues>-0.12751035 0.031977937 0.190236 -0.07300625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1159 -0.38785166 0 -1 1160 0.038859405 -2 -3 1161 -0.0043748124</internalNodes>
      <leafValues>-0.06311057 0.29400182 -0.550323 0.1391113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.020482697 0 -1 1163 -0.06302908 -2 -3 1164 0.23405255</internalNodes>
      <leafValues>-0.6325009 0.032488853 -0.04022994 -0.4590303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0012851083 0 -1 230 0.0047473568 -2 -3 1166 -0.00031400647</internalNodes>
      <leafValues>0.13559565 -0.14653157 0.069992594 -0.13653983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1167 -0.12287103 0 -1 1168 -0.046926074 -2 -3 1169 -2.529757</internalNodes>
      <leafValues>0.52957 -0.965642 0.60504335 -0.0026721642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1170 0.0043554194 0 -1 1171 0.023691595 -2 -3 920 0.00015325501</internalNodes>
      <leafValues>0.02243167 -0.8371114 -0.44315913 -0.054072317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1172 -0.08746226 0 -1 1173 -0.056605503 -2 -3 1174 9.192948e-05</internalNodes>
      <leafValues>0.14857711 -0.48171884 -0.06520137 0.07077914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 -0.0053606713 0 -1 1175 -0.020061372 -2 -3 1072 -0.008560594</internalNodes>
      <leafValues>-0.20069735 0.19700246 0.10266592 -0.084253445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.016796852 0 -1 1176 0.0010599894 -2 -3 884 0.006029484</internalNodes>
      <leafValues>-0.0023840785 -0.31481665 0.07228441 -0.26727685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 0.0012472526 0 -1 518 -0.004382899 -2 -3 1177 -0.019567754</internalNodes>
      <leafValues>0.08671932 -0.1810312 0.398724 0.023218237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1178 0.011513343 0 -1 1179 0.18778667 -2 -3 1180 -0.025511304</internalNodes>
      <leafValues>-0.06809704 -0.530374 -0.49337143 0.06687231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.00010855795 0 -1 1181 -0.0014135711 -2 -3 1182 -0.036041435</internalNodes>
      <leafValues>0.05127801 -0.1623495 0.4712733 0.039180443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1183 -0.012642933 0 -1 1184 0.027358707 -2 -3 1185 0.03163529</internalNodes>
      <leafValues>0.5379021 -0.20029481 -0.06671428 0.080659166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1186 -0.23879401 0 -1 1187 -0.0062902495 -2 -3 391 -0.011840479</internalNodes>
      <leafValues>0.322669 0.009850872 -0.46015245 -0.021212073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1188 0.09557264 0 -1 1189 -0.011726493 -2 -3 1190 0.0019849953</internalNodes>
      <leafValues>-0.35893178 0.028887847 -0.3953647 0.17946692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1191 -0.0014536947 0 -1 380 0.003408344 -2 -3 1192 0.01679147</internalNodes>
      <leafValues>0.0071515418 0.24122833 0.0029999951 -0.254685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1193 0.0062596686 0 -1 1194 0.04249636 -2 -3 1195 0.01292775</internalNodes>
      <leafValues>-0.00014532552 0.4967606 -0.66543496 0.28043613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1196 0.06388936 0 -1 1197 -0.017480839 -2 -3 1198 0.01707703</internalNodes>
      <leafValues>-0.012314168 0.21943551 -0.76570255 0.8748985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1199 0.0013257405 0 -1 107 -0.006514048 -2 -3 1042 0.0059888703</internalNodes>
      <leafValues>0.09072479 -0.16278489 -0.017183155 0.2072277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 -0.002014284 0 -1 303 -0.033397403 -2 -3 1201 -0.010667754</internalNodes>
      <leafValues>-0.09142255 -0.77760005 0.44164595 0.015311955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 -0.006612139 0 -1 165 -0.001072219 -2 -3 190 -0.0013400762</internalNodes>
      <leafValues>0.124614425 -0.8155004 0.11564244 -0.027212026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1202 -0.034152992 0 -1 1203 0.0059176977 -2 -3 1204 0.36851913</internalNodes>
      <leafValues>-0.60126334 0.033381335 0.0253429 -0.35641637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1205 0.0005939681 0 -1 1206 0.0082427915 -2 -3 499 -0.039363038</internalNodes>
      <leafValues>-0.12333006 0.11727693 0.0819703 -0.5955444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1207 -0.05055353 0 -1 617 0.024171548 -2 -3 1208 -0.007375324</internalNodes>
      <leafValues>-0.08736694 0.4558332 -0.35060003 0.08645746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.0003653662 0 -1 923 -0.0065445984 -2 -3 1210 -0.0016595727</internalNodes>
      <leafValues>-0.5759103 -0.033291936 0.18174852 -0.043901008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1211 -0.023504442 0 -1 1212 -0.02128051 -2 -3 1213 0.18966591</internalNodes>
      <leafValues>-0.39489484 0.033566166 0.004539395 0.26328358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1214 -8.209508e-05 0 -1 1215 -0.04883954 -2 -3 591 -0.02101448</internalNodes>
      <leafValues>-0.5631878 0.054252222 0.74765795 -0.108794324</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2297852</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1216 0.18991607 0 -1 1217 0.0055848183 -2 -3 318 0.0007257047</internalNodes>
      <leafValues>-0.3824195 -0.058428127 -0.10819009 0.5426765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.006841669 0 -1 108 0.009540672 -2 -3 1218 0.031839944</internalNodes>
      <leafValues>-0.03907531 0.37173867 -0.27001122 0.034829758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1219 0.008310878 0 -1 859 0.0040420773 -2 -3 1220 -0.021754727</internalNodes>
      <leafValues>-0.21822423 0.06439185 0.3151828 -0.012141103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 0.0001017035 0 -1 1221 -0.07262063 -2 -3 1222 0.0006787877</internalNodes>
      <leafValues>-0.3097511 -0.011532492 -0.07669091 0.2199115</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 -0.004599911 0 -1 157 -0.00092583825 -2 -3 1224 -0.0008201366</internalNodes>
      <leafValues>0.20182084 -0.5398926 0.095702045 -0.10854903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1225 0.17714047 0 -1 1226 -0.03869013 -2 -3 1227 -0.0011625374</internalNodes>
      <leafValues>-0.07561735 0.2963879 0.36040077 -0.087237775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1 -0.024857325 0 -1 885 -0.0013463164 -2 -3 1228 -0.0035304031</internalNodes>
      <leafValues>0.0342624 -0.16047628 0.29888454 -0.028335277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 -0.01176106 0 -1 61 0.008623544 -2 -3 1229 0.18858704</internalNodes>
      <leafValues>-0.06752045 0.22715604 -0.017756376 -0.37498435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 0.032353587 0 -1 1230 0.108179875 -2 -3 1231 0.042614844</internalNodes>
      <leafValues>-0.1435392 0.040440347 0.28211486 -0.6832423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 -0.0011108916 0 -1 1232 0.006667109 -2 -3 1233 -0.00062492635</internalNodes>
      <leafValues>0.103435956 -0.32380426 0.08413082 -0.20569095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1234 -0.10012381 0 -1 1235 -0.00048677478 -2 -3 816 -0.027192319</internalNodes>
      <leafValues>-0.016050978 -0.7606091 -0.49307278 0.020884609</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.0028170305 0 -1 1237 -0.0010629547 -2 -3 439 -0.000991839</internalNodes>
      <leafValues>-0.18846984 0.12563464 0.10686868 -0.1599931</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 0.08909343 0 -1 211 0.0026448574 -2 -3 1239 -0.024069034</internalNodes>
      <leafValues>-0.006182627 -0.320652 0.32134792 -0.12275295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 -0.016797388 0 -1 1240 -0.16433313 -2 -3 1241 -0.045797985</internalNodes>
      <leafValues>0.34777495 -0.36147746 -0.19991058 0.019360041</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.003721374 0 -1 426 0.008406753 -2 -3 107 -0.0056443037</internalNodes>
      <leafValues>-0.21120343 0.21440321 0.11146073 -0.106066376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1242 -0.02899922 0 -1 806 0.007991074 -2 -3 529 0.002096659</internalNodes>
      <leafValues>-0.09980788 0.10900367 0.1628204 -0.43537283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1243 0.009365294 0 -1 492 -0.01817318 -2 -3 1244 0.060052052</internalNodes>
      <leafValues>-0.47543725 0.03481369 -0.40668887 0.33568597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 0.0018135975 0 -1 1246 -0.22805908 -2 -3 620 0.0014736237</internalNodes>
      <leafValues>0.3195624 -0.073955126 0.1944923 -0.41309422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.0020319119 0 -1 175 0.016110042 -2 -3 190 4.1227206e-05</internalNodes>
      <leafValues>-0.029656796 -0.5344206 -0.057531226 0.21518014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1247 0.0050246287 0 -1 275 0.0065473923 -2 -3 221 -0.003981976</internalNodes>
      <leafValues>0.028544003 -0.27789426 -0.0738186 -0.7975165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 0.0009482724 0 -1 1249 -0.04356409 -2 -3 1250 0.002198912</internalNodes>
      <leafValues>-0.36178932 -0.028292837 -0.07231779 0.14270079</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -0.00094525015 0 -1 1252 -0.02288106 -2 -3 24 0.0010283947</internalNodes>
      <leafValues>-0.24777363 0.14320908 -0.1444377 0.07806215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1253 -0.04656461 0 -1 1254 -0.05155379 -2 -3 1237 0.004430567</internalNodes>
      <leafValues>0.5172098 -0.7191677 0.016751748 -0.547749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1255 0.035956003 0 -1 1126 0.0040521184 -2 -3 1256 0.0025025983</internalNodes>
      <leafValues>-0.038637836 0.10684034 -0.8760955 -0.12199331</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1257 -0.034474358 0 -1 1258 0.016798217 -2 -3 90 0.007114132</internalNodes>
      <leafValues>0.2327423 -0.40994275 -0.22414578 0.010354245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1259 0.000923946 0 -1 47 -0.007189622 -2 -3 1260 0.028278708</internalNodes>
      <leafValues>0.13438301 -0.04008969 -0.16568187 0.11808437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1261 -0.008576436 0 -1 1262 0.101196975 -2 -3 1205 0.004496978</internalNodes>
      <leafValues>0.16768862 -0.21445805 -0.027392073 -0.5378576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1263 -0.048718534 0 -1 1264 -0.00034254737 -2 -3 1265 -0.0015170914</internalNodes>
      <leafValues>0.055681985 -0.25066742 0.114569224 -0.04173371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 0.013813668 0 -1 1055 -9.2288654e-05 -2 -3 1266 -0.054532923</internalNodes>
      <leafValues>0.030589309 -0.11940329 -0.59701204 0.29961565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 951 -0.028907914 0 -1 1267 -0.10645099 -2 -3 1268 -0.030378971</internalNodes>
      <leafValues>-0.2964052 0.20202997 -0.6654495 0.03355026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1269 -0.00029682228 0 -1 435 0.0009135966 -2 -3 1270 0.0007741199</internalNodes>
      <leafValues>0.09711569 -0.20109536 -0.20980647 0.055737175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 0.010683834 0 -1 289 0.00011038041 -2 -3 1272 -0.028554775</internalNodes>
      <leafValues>-0.10554015 0.032644447 -0.3647117 0.22804359</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1273 -0.00021602614 0 -1 1274 -0.015667608 -2 -3 1275 0.000622809</internalNodes>
      <leafValues>-0.036143284 0.15955065 -0.123739265 0.09194604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1276 -0.01841961 0 -1 1277 -0.0028943734 -2 -3 1278 -0.10158011</internalNodes>
      <leafValues>0.44554135 0.029433457 -0.3533831 -0.0037831557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1279 -0.005618095 0 -1 1280 -0.054193597 -2 -3 1281 -0.00045135178</internalNodes>
      <leafValues>0.118184984 -0.60099036 0.10914792 -0.03552538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1282 0.004829934 0 -1 875 -0.00018643739 -2 -3 1283 0.011380253</internalNodes>
      <leafValues>0.10102257 -0.06102272 -0.15356901 0.40242878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.0011358941 0 -1 1200 -0.0010490918 -2 -3 1284 -0.010679856</internalNodes>
      <leafValues>-0.14978798 0.08249086 0.09199814 -0.17873476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 0.008052334 0 -1 1285 -0.0052511897 -2 -3 1286 -0.022958297</internalNodes>
      <leafValues>-0.275694 -0.0071755378 -0.21820873 0.27329725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1287 0.004850705 0 -1 1288 0.17946151 -2 -3 1289 0.014457086</internalNodes>
      <leafValues>0.027329076 -0.21167077 -0.7006278 0.15929422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1290 -0.025906064 0 -1 1291 0.02488203 -2 -3 1292 -0.0041213576</internalNodes>
      <leafValues>0.13439992 -0.2341986 0.107615024 -0.085953556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1293 -0.04707872 0 -1 1294 -0.00848116 -2 -3 239 -0.00199151</internalNodes>
      <leafValues>0.0832303 -0.22797935 -0.22205523 0.058977734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.024883363 0 -1 1295 -0.010578091 -2 -3 399 0.0056801434</internalNodes>
      <leafValues>1.0 -0.8791783 0.01582069 -0.31890824</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1296 0.012362434 0 -1 1297 -0.0054399264 -2 -3 1298 -0.052105304</internalNodes>
      <leafValues>-0.17798565 0.0059153754 -0.84792966 0.1675862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.0034672997 0 -1 1299 0.0011795508 -2 -3 1300 -0.0065971734</internalNodes>
      <leafValues>0.16557303 -0.22565104 0.08844336 -0.10401645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 -0.02154431 0 -1 193 0.017285671 -2 -3 1301 -0.0906461</internalNodes>
      <leafValues>0.3317602 -0.3937309 -0.028305355 0.4279</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1302 -0.06713782 0 -1 1059 0.009553498 -2 -3 1303 -0.01378355</internalNodes>
      <leafValues>-0.8199814 1.0 0.015186429 -0.479785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1304 0.01875082 0 -1 1305 -0.031916782 -2 -3 1306 0.00365361</internalNodes>
      <leafValues>-0.010695076 0.25605515 -0.9130733 0.40499943</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1307 -0.0038705282 0 -1 303 -0.017369393 -2 -3 1308 -0.14683935</internalNodes>
      <leafValues>0.022817923 -0.3207955 -0.5654462 0.084482424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1309 -0.56976616 0 -1 1310 0.3501615 -2 -3 1311 -0.011748783</internalNodes>
      <leafValues>-0.02975335 -0.6650007 0.18412928 -0.15899183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 0.0002740607 0 -1 716 -0.10388812 -2 -3 1313 -0.006661666</internalNodes>
      <leafValues>0.036878765 -0.16844437 -0.25257313 0.109964535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1314 0.0036482841 0 -1 1315 -0.007266971 -2 -3 1316 0.006447643</internalNodes>
      <leafValues>-0.24735251 -0.009355579 0.2073943 -0.13150327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1317 0.0031503923 0 -1 179 -0.03063472 -2 -3 1318 -0.015364161</internalNodes>
      <leafValues>0.12664239 -0.07734483 0.13896675 -0.32805645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1319 0.018225495 0 -1 540 -0.007750583 -2 -3 183 0.0037131913</internalNodes>
      <leafValues>0.07922387 -0.101342365 0.022800911 0.33056876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1320 -0.07825032 0 -1 1321 0.015706267 -2 -3 1322 -0.023960404</internalNodes>
      <leafValues>-0.27928537 0.14648032 -0.41587213 0.046860415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 298 -0.00040979183 0 -1 1323 0.0068762605 -2 -3 674 0.00090616</internalNodes>
      <leafValues>-0.05082564 0.20761532 -0.20153514 0.011692594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1324 -0.11683428 0 -1 1325 0.002918715 -2 -3 335 -0.0028975783</internalNodes>
      <leafValues>0.39786232 -0.35131058 -0.20578378 0.005490446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1326 -0.074055165 0 -1 1327 -0.0032823556 -2 -3 463 -0.010642422</internalNodes>
      <leafValues>-0.29185238 -0.0011961845 -0.24424554 0.35735607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1328 0.017599903 0 -1 1329 -0.00021896977 -2 -3 187 -0.023796726</internalNodes>
      <leafValues>0.04309936 -0.107488126 -0.21391073 0.16469097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1330 0.021922043 0 -1 1331 -0.015570638 -2 -3 1332 -0.24946338</internalNodes>
      <leafValues>-0.25408313 0.026942866 -0.36672533 0.69528884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 0.030735586 0 -1 704 0.05984128 -2 -3 1334 0.038839504</internalNodes>
      <leafValues>0.0096329255 -0.5331952 -0.9947215 0.48626986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0016729645 0 -1 1335 -0.005090379 -2 -3 1235 0.002342417</internalNodes>
      <leafValues>-0.55859166 0.11762975 -0.08210824 0.11662178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1336 -0.0038015111 0 -1 1337 -0.0026910754 -2 -3 915 0.02284912</internalNodes>
      <leafValues>0.28191078 -0.27325782 0.027313516 -0.41940743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.0019031558 0 -1 1338 0.0018176831 -2 -3 1029 -7.3897216e-05</internalNodes>
      <leafValues>0.044014387 -0.19641517 0.15652908 -0.032464135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1339 0.018841853 0 -1 1340 -0.019144934 -2 -3 766 -0.025120508</internalNodes>
      <leafValues>0.07710994 -0.11482599 -0.8116155 0.10122286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 -0.0027629333 0 -1 1341 -0.0088483635 -2 -3 1342 -0.021067869</internalNodes>
      <leafValues>0.2230496 -0.24571334 -0.76864755 0.031014254</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1709523</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1216 0.16220833 0 -1 319 -0.0017401597 -2 -3 1343 -0.0086093545</internalNodes>
      <leafValues>-0.12990937 -0.41588387 0.55167097 -0.07614213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.03067758 0 -1 590 -0.0044375225 -2 -3 1344 -0.034088433</internalNodes>
      <leafValues>0.12059886 -0.21310784 0.42261657 -0.05567354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.00032004883 0 -1 1345 0.0043917876 -2 -3 548 0.068760134</internalNodes>
      <leafValues>-0.31796756 0.026183277 0.03477071 0.38522118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.0030816942 0 -1 1347 -0.0044092964 -2 -3 629 -0.0036706121</internalNodes>
      <leafValues>-0.14050357 0.16629232 0.01190149 -0.25607833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1348 -0.14441994 0 -1 1349 -0.014806019 -2 -3 109 0.0040227487</internalNodes>
      <leafValues>0.030398363 -0.21445048 -0.059000917 0.26051155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1350 -0.0054830685 0 -1 66 0.010010609 -2 -3 890 0.0010503959</internalNodes>
      <leafValues>-0.10040455 0.075783856 0.082820185 0.52873623</leafValues>
     </_>
     <_>
      <internalNodes>1 2 975 0.0016824272 0 -1 1351 -0.02123652 -2 -3 1352 0.05970623</internalNodes>
      <leafValues>0.1963777 -0.016401347 -0.27472046 0.099543616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 -0.0805676 0 -1 1353 -0.012576723 -2 -3 1122 -0.0025562062</internalNodes>
      <leafValues>-0.14709702 -0.70188916 0.09115102 -0.06707197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1354 -0.04450941 0 -1 1355 0.0043772273 -2 -3 1356 0.011031198</internalNodes>
      <leafValues>-0.6614122 0.476966 -0.027059266 0.165204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1 -0.04063707 0 -1 91 0.0025041553 -2 -3 1357 -0.00056489377</internalNodes>
      <leafValues>-0.034987293 -0.44218105 0.23052193 -0.018824648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1358 0.0011857192 0 -1 300 0.0003548727 -2 -3 69 0.0015202181</internalNodes>
      <leafValues>-0.18026583 0.06286398 0.12047864 -0.27520934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.00015722882 0 -1 1359 0.058599092 -2 -3 1360 0.068036176</internalNodes>
      <leafValues>0.08791743 -0.1778982 -0.15245624 0.2318496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 0.008352821 0 -1 1361 -0.007425416 -2 -3 1362 0.0016348925</internalNodes>
      <leafValues>-0.26269305 -0.003232987 -0.17371583 0.2828238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 123 0.0070357816 0 -1 1363 -0.006360544 -2 -3 793 -0.0033920137</internalNodes>
      <leafValues>0.20312211 -0.09286083 0.23384762 -0.11797301</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1364 -0.0074238433 0 -1 1365 -0.0042997627 -2 -3 1366 -0.00084373925</internalNodes>
      <leafValues>-0.22642744 0.2780634 -0.17832074 0.010721192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1367 0.0953864 0 -1 1368 0.0053768577 -2 -3 1369 0.004076061</internalNodes>
      <leafValues>0.023566175 -0.35343435 -0.6784795 0.289088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1370 -0.008100931 0 -1 1371 0.0051616468 -2 -3 653 0.00432683</internalNodes>
      <leafValues>-0.0044824667 -0.34131175 -0.012964207 0.17753571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 502 0.024300233 0 -1 1372 -0.0056601735 -2 -3 123 0.00044265494</internalNodes>
      <leafValues>-0.26591668 0.005638864 -0.10143234 0.38102865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1150 -0.0001516136 0 -1 104 -0.00898852 -2 -3 1373 -0.023899613</internalNodes>
      <leafValues>0.14575289 -0.035644945 -0.41759196 -0.054223597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 0.002600079 0 -1 102 -0.040392 -2 -3 1374 -0.010904443</internalNodes>
      <leafValues>-0.31212455 -0.011055119 -0.360593 0.18887392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1375 -0.18735015 0 -1 1376 -0.020867663 -2 -3 1245 -0.004772212</internalNodes>
      <leafValues>0.12805314 -0.3336945 0.24189913 0.00015579956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 -0.002540724 0 -1 1377 -0.029287118 -2 -3 1108 0.012348185</internalNodes>
      <leafValues>-0.048105273 -0.5645596 0.00022703498 0.29434356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1378 0.060271382 0 -1 1379 0.02567177 -2 -3 1380 -0.00963076</internalNodes>
      <leafValues>-0.03454744 0.11473878 0.30021626 -0.35134456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1381 0.060725063 0 -1 1382 -0.004437779 -2 -3 1383 -0.00047451397</internalNodes>
      <leafValues>0.044356063 -0.15582766 -0.046099525 0.28266808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 8.461902e-05 0 -1 1384 -0.022023631 -2 -3 1385 0.0042017335</internalNodes>
      <leafValues>-0.34552285 -0.041760016 0.065874904 -0.21937488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1386 -0.13033274 0 -1 1387 -0.03425945 -2 -3 985 -0.010055939</internalNodes>
      <leafValues>-0.09828598 0.23691522 -0.33820787 -0.016306661</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1388 0.004192883 0 -1 1389 -0.005782824 -2 -3 1390 0.0008526044</internalNodes>
      <leafValues>0.124068215 -0.08335342 -0.023545522 0.28104576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 0.00087401096 0 -1 266 -0.0024490661 -2 -3 1391 -0.054266535</internalNodes>
      <leafValues>0.16204827 -0.010075735 -0.15955763 0.22515151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.00029998107 0 -1 1393 0.0037892577 -2 -3 1394 -0.0042510983</internalNodes>
      <leafValues>-0.11753392 0.10089715 -0.41427734 0.11500285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0011723619 0 -1 1395 -0.0025566518 -2 -3 1396 -0.0009305335</internalNodes>
      <leafValues>0.24337517 -0.019928828 0.0534178 -0.14573419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1397 -0.067154616 0 -1 1398 -0.0045493804 -2 -3 1399 -0.03662514</internalNodes>
      <leafValues>0.13169326 -0.34080896 0.0040189438 0.26382267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 -0.0037312524 0 -1 1401 0.0027765068 -2 -3 1402 -0.03393375</internalNodes>
      <leafValues>0.09968677 -0.25278723 -0.7809549 -0.062992536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 -0.0021072142 0 -1 1404 -0.12279329 -2 -3 1405 0.00029863385</internalNodes>
      <leafValues>0.13022108 -0.47675395 -0.11707401 0.06484848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 0.00672434 0 -1 1407 -0.012315692 -2 -3 1408 -0.006488173</internalNodes>
      <leafValues>0.013946597 -0.7784044 0.19017808 -0.69823825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1409 0.07314235 0 -1 1410 -0.020102378 -2 -3 1411 -0.010250613</internalNodes>
      <leafValues>-0.13352676 0.04290525 0.19645539 -0.44776905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1412 0.06164974 0 -1 1413 0.033531245 -2 -3 1414 -0.007359282</internalNodes>
      <leafValues>-0.024929395 0.15157177 -0.72015613 -0.12994358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.015382016 0 -1 1415 -0.052409247 -2 -3 1416 -0.0020394793</internalNodes>
      <leafValues>-0.19375116 0.007892584 -0.4348772 0.14731327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 0.094288856 0 -1 1417 -0.00012151477 -2 -3 1418 -0.0021922353</internalNodes>
      <leafValues>0.017063916 -0.13746122 -0.48978212 0.16456719</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1419 -0.07068589 0 -1 1420 0.0037510716 -2 -3 378 0.005001583</internalNodes>
      <leafValues>0.64760745 -0.3587399 -0.053047847 0.09253958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 376 -0.009066949 0 -1 1421 -0.062333524 -2 -3 1422 -0.0053885328</internalNodes>
      <leafValues>-0.33140698 0.37229747 -0.31803873 0.0019699757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 -0.0026425854 0 -1 170 0.0020665517 -2 -3 1423 -9.367074e-05</internalNodes>
      <leafValues>0.1671674 -0.2821357 0.035390858 -0.11099253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1126 0.0013051331 0 -1 1424 0.0019626347 -2 -3 1425 -0.0596962</internalNodes>
      <leafValues>-0.21253084 0.013044152 0.4639066 0.018495541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1426 -0.005365236 0 -1 1427 -0.034353934 -2 -3 1428 -0.00070182077</internalNodes>
      <leafValues>0.12914881 -0.40514448 0.075884335 -0.049735524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1429 0.07208687 0 -1 1401 -0.0016324691 -2 -3 1430 -0.025287535</internalNodes>
      <leafValues>-0.08968056 0.053854324 0.09216596 -0.47009727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 0.00073429965 0 -1 1431 -0.06144379 -2 -3 543 0.010162173</internalNodes>
      <leafValues>-0.51304895 -0.041045114 0.07751561 -0.62372375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1432 0.07976873 0 -1 1433 0.00051877263 -2 -3 502 -0.02538414</internalNodes>
      <leafValues>-0.21857238 0.10181887 0.32894278 -0.00059183006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1216 0.16289657 0 -1 1434 0.22142074 -2 -3 1170 0.00019150236</internalNodes>
      <leafValues>0.018883975 0.2969135 -0.3028457 0.0074209976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1435 -0.0110923005 0 -1 1436 8.837881e-05 -2 -3 1437 0.0024684395</internalNodes>
      <leafValues>-0.112735026 0.046187304 0.28786632 -0.22707379</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1438 0.000672942 0 -1 621 0.00086233567 -2 -3 362 -0.0013553491</internalNodes>
      <leafValues>-0.14202718 0.083981775 0.16892359 -0.08573898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 20 -0.067098066 0 -1 1439 -0.044960868 -2 -3 1440 -0.052077748</internalNodes>
      <leafValues>-0.35672188 0.3688664 0.2715633 -0.03271009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1441 0.05770027 0 -1 1442 -0.038556322 -2 -3 1443 0.0053199064</internalNodes>
      <leafValues>-0.7923982 0.0133459475 -0.71390575 0.907759</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 -0.10594413 0 -1 1445 -0.1751557 -2 -3 1264 -0.00032372744</internalNodes>
      <leafValues>0.86855125 -1.0 0.06786619 -0.05579269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1446 -0.00030197238 0 -1 1447 0.023724053 -2 -3 190 -0.0014657939</internalNodes>
      <leafValues>0.05839531 0.47720298 0.093528084 -0.0931178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1448 0.0021605697 0 -1 814 0.06042175 -2 -3 1449 -0.08859238</internalNodes>
      <leafValues>-0.09531637 0.27045608 0.0053539267 0.22759986</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1131 0.043292135 0 -1 1450 -0.05207959 -2 -3 1451 0.0795208</internalNodes>
      <leafValues>-0.69443893 0.03001635 -0.24293596 0.40547445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1452 -0.0024810047 0 -1 1310 0.34649462 -2 -3 1453 -0.00013496698</internalNodes>
      <leafValues>0.015652083 -0.43038625 -0.043998342 -0.89891475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1454 -0.0025429376 0 -1 1455 0.17546214 -2 -3 1456 -0.018415416</internalNodes>
      <leafValues>-0.001377284 0.44973683 0.39548093 -0.5373142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1457 -0.0013107235 0 -1 1458 -0.004711098 -2 -3 1459 -0.0013976385</internalNodes>
      <leafValues>-0.15093261 0.14040634 0.07567734 -0.12630752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1460 -0.06083831 0 -1 1461 0.026166834 -2 -3 1462 0.0028993762</internalNodes>
      <leafValues>-0.14967579 0.32960498 0.074758716 -0.2440102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 735 -0.009198222 0 -1 1463 -0.037670743 -2 -3 659 -0.0020637235</internalNodes>
      <leafValues>0.5585957 0.044307526 -0.24080029 0.0015342437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1464 -0.0007270373 0 -1 1465 0.0020896415 -2 -3 1466 0.0022943125</internalNodes>
      <leafValues>-0.0042176135 0.28040895 -0.0028570243 -0.2315527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1467 0.0022185207 0 -1 1468 0.0012018384 -2 -3 1469 -0.012471579</internalNodes>
      <leafValues>-0.00485532 0.17304312 -0.28042802 -0.014202398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 -0.07489891 0 -1 1471 -0.10566882 -2 -3 1472 -0.13210942</internalNodes>
      <leafValues>0.18287769 -0.4300766 -0.56142867 0.018813428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1473 -0.0015102293 0 -1 1258 -0.017012518 -2 -3 1474 -0.0010324791</internalNodes>
      <leafValues>-0.3766175 0.07114297 -0.17353337 0.026889037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1475 0.0045512244 0 -1 1476 -0.013583559 -2 -3 1477 0.00072163646</internalNodes>
      <leafValues>-0.64679754 -0.02635472 0.18089773 -0.19030507</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1857682</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1440 0.052966893 0 -1 1478 -0.0056231376 -2 -3 1479 -0.004497142</internalNodes>
      <leafValues>-0.103377685 -0.38603014 0.43807918 -0.12667947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.031139351 0 -1 320 0.009761328 -2 -3 1480 0.007286613</internalNodes>
      <leafValues>-0.03170604 0.42719206 -0.2093152 0.07379099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 0.0015385597 0 -1 1481 0.009178637 -2 -3 1482 0.20779073</internalNodes>
      <leafValues>-0.14527419 0.15729165 -0.046412326 0.2937492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1483 -0.058343567 0 -1 1484 0.035108097 -2 -3 1433 -0.0073502837</internalNodes>
      <leafValues>-0.16979346 0.12391534 0.2606224 0.002187354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.00026365044 0 -1 1485 -0.0037178718 -2 -3 177 -0.008371922</internalNodes>
      <leafValues>-0.12129613 0.124121085 0.158084 -0.21171916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 61 0.021617603 0 -1 380 0.0013516635 -2 -3 1486 -0.0030035186</internalNodes>
      <leafValues>-0.10757657 0.084449075 0.32032353 -0.12546796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1487 -0.1628896 0 -1 1488 0.0043746876 -2 -3 943 0.0010533535</internalNodes>
      <leafValues>-0.64058644 0.058271233 -0.07701357 0.082228586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1489 -0.60656375 0 -1 197 0.3370579 -2 -3 1126 0.0011799484</internalNodes>
      <leafValues>-0.07908104 0.19113272 -0.0034247756 0.27786323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 -0.08117016 0 -1 1491 0.060893904 -2 -3 1440 0.0534802</internalNodes>
      <leafValues>-0.23927796 0.39052787 0.0865408 -0.08155819</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0010143048 0 -1 1245 0.0022145826 -2 -3 1492 0.0008857278</internalNodes>
      <leafValues>-0.005491603 0.27397138 -0.23784244 -0.00017388674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0013146235 0 -1 1493 0.01487425 -2 -3 1494 0.03696491</internalNodes>
      <leafValues>-0.060021453 -0.44114408 -0.014919184 0.17041838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1495 -0.097781815 0 -1 183 0.007641008 -2 -3 416 0.00028586684</internalNodes>
      <leafValues>-0.41077346 0.5952349 -0.049827784 0.10984522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 23 -0.00010481628 0 -1 1496 -0.03185761 -2 -3 1497 -0.0016249339</internalNodes>
      <leafValues>-0.13418575 0.099393256 0.0639392 -0.17451148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1498 0.025527837 0 -1 1499 0.009435935 -2 -3 47 -0.033899803</internalNodes>
      <leafValues>0.031569414 -0.4265846 -0.6888608 -0.08739709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.0018563637 0 -1 1500 -0.061645865 -2 -3 104 -0.00898852</internalNodes>
      <leafValues>-0.06488837 -0.5426117 0.097469375 -0.040676072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1501 -0.016370896 0 -1 1502 0.06440373 -2 -3 1503 0.006772849</internalNodes>
      <leafValues>0.30838048 -0.7428853 -0.061712142 0.09275256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.008566435 0 -1 1504 0.003576004 -2 -3 1505 -0.00078357116</internalNodes>
      <leafValues>-0.1265318 0.27401477 0.031311076 -0.1326973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1506 0.11294684 0 -1 142 0.0018057899 -2 -3 424 0.0022697416</internalNodes>
      <leafValues>0.0024118298 -0.25242716 0.28780037 -0.3955317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0008079418 0 -1 1507 -0.00013160805 -2 -3 1508 -0.02217333</internalNodes>
      <leafValues>0.019761767 -0.16977696 0.047616776 0.39731166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1509 -0.023722649 0 -1 1510 0.011358518 -2 -3 1511 -0.0066669197</internalNodes>
      <leafValues>-0.2057116 0.28926247 0.08870353 -0.050257534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 0.0068683373 0 -1 1201 0.019975178 -2 -3 115 0.022762876</internalNodes>
      <leafValues>-0.046545126 0.08789899 -0.79934424 0.7299365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1512 -0.04546322 0 -1 951 0.0006668053 -2 -3 74 -0.0015857262</internalNodes>
      <leafValues>-0.15684865 -0.8405788 0.109227434 -0.033995714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1513 -0.1532672 0 -1 1514 -9.2848044e-05 -2 -3 1515 0.056657173</internalNodes>
      <leafValues>0.037625328 -0.1120025 0.21926412 -0.5637138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.0054141823 0 -1 1516 -0.012491081 -2 -3 1517 -0.06604716</internalNodes>
      <leafValues>0.21226187 -0.053525876 -0.3661471 0.18220226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1518 -0.043854013 0 -1 1519 -0.00920314 -2 -3 1520 -0.013785336</internalNodes>
      <leafValues>0.83390886 -0.7119852 -0.18931499 0.027305117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 -0.0071823224 0 -1 1521 -0.0056345356 -2 -3 729 0.00071113434</internalNodes>
      <leafValues>0.027373273 -0.5541934 -0.0537143 0.073348075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.0056472127 0 -1 1522 0.0007830702 -2 -3 1523 0.016173039</internalNodes>
      <leafValues>-0.1207423 0.041661944 0.14022471 -0.25609612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1524 0.0012001087 0 -1 42 0.0019155471 -2 -3 1525 0.021121547</internalNodes>
      <leafValues>-0.110020615 0.14791349 -0.014216537 0.20103982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1526 0.0072582737 0 -1 1527 0.00777256 -2 -3 1528 -0.00037408154</internalNodes>
      <leafValues>-0.18161494 0.14122343 0.20548744 -0.018386554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1055 0.0011470236 0 -1 831 -0.001258209 -2 -3 842 0.094754115</internalNodes>
      <leafValues>0.12583557 -0.024523187 -0.29505813 0.22763647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1529 -0.026770346 0 -1 169 0.0073020356 -2 -3 1530 -0.006521454</internalNodes>
      <leafValues>-0.10435115 0.15457967 -0.21194328 0.14238116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1531 -0.00013177926 0 -1 165 -0.00216726 -2 -3 1372 -0.0001089579</internalNodes>
      <leafValues>-0.4047409 0.091631025 0.04902186 -0.19706003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0032625834 0 -1 1532 -0.022344483 -2 -3 1533 0.00013997892</internalNodes>
      <leafValues>-0.16566648 0.035913263 -0.570072 -0.056896355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 382 0.010091124 0 -1 1534 -0.00040392755 -2 -3 1535 -0.06808083</internalNodes>
      <leafValues>0.05822075 -0.06633348 1.0 -0.74472475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1536 0.038569286 0 -1 778 0.29658556 -2 -3 1537 -0.06649891</internalNodes>
      <leafValues>0.015006045 -0.44331244 0.1411747 -0.8064174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1538 -0.14453381 0 -1 1539 -0.005338519 -2 -3 1540 0.07740298</internalNodes>
      <leafValues>0.3365518 -0.81827927 0.01387737 -0.38398445</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1541 0.08279039 0 -1 380 -0.0049436707 -2 -3 1542 -0.0023835415</internalNodes>
      <leafValues>0.13133505 -0.022565413 0.50345767 -0.3969056</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 -0.001516677 0 -1 1543 -0.076776676 -2 -3 579 0.019320544</internalNodes>
      <leafValues>0.14139487 -0.2928285 0.029987471 -0.53797054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 0.006901972 0 -1 1544 0.49004206 -2 -3 1545 -0.081043154</internalNodes>
      <leafValues>0.0068124696 0.7232406 -0.04009698 -0.5383357</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1546 -0.0006097378 0 -1 1096 0.005337729 -2 -3 1547 -0.00039906148</internalNodes>
      <leafValues>0.118738 -0.0912175 0.07195331 -0.13420507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1548 -0.0017023634 0 -1 39 -0.012391264 -2 -3 1549 -0.003147815</internalNodes>
      <leafValues>-0.017037248 0.16579582 -0.8998378 0.54547334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 -0.005008676 0 -1 1550 0.000100350364 -2 -3 1551 0.027716786</internalNodes>
      <leafValues>-0.08158444 0.1845687 -0.0038827546 -0.20024854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 -0.0039899033 0 -1 1552 0.055145204 -2 -3 1553 -0.06573214</internalNodes>
      <leafValues>-0.009726658 0.16713154 -0.44928545 0.15507148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.003562543 0 -1 1554 0.0027330173 -2 -3 88 0.0026582018</internalNodes>
      <leafValues>-0.30481973 0.11263247 0.038614176 -0.25312707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.01495602 0 -1 1555 -0.0023888983 -2 -3 1389 0.009769749</internalNodes>
      <leafValues>-0.2505955 0.31387055 -0.070014864 0.076164566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1556 0.030768398 0 -1 1557 -0.08894577 -2 -3 1558 0.23495764</internalNodes>
      <leafValues>0.18572518 0.0037256132 -0.14574808 0.22465627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.000991011 0 -1 1114 -0.0004148737 -2 -3 1559 0.002065808</internalNodes>
      <leafValues>0.054092415 -0.115906216 0.17509755 -0.08826157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.039049797 0 -1 1560 -0.010030403 -2 -3 907 -0.060689025</internalNodes>
      <leafValues>0.6488514 -0.3786586 -0.28637382 0.025719514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1561 0.00320134 0 -1 546 0.0006051885 -2 -3 1562 -0.019594375</internalNodes>
      <leafValues>-0.025412876 0.13052174 0.18151166 -0.29669914</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.004389454 0 -1 1563 0.005427433 -2 -3 1564 -0.0051797545</internalNodes>
      <leafValues>-0.6535373 0.42089322 -0.3373738 0.018526178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1393 0.029681802 0 -1 1565 0.017952682 -2 -3 258 0.0006991386</internalNodes>
      <leafValues>0.0021684333 -0.23909906 0.44221696 -0.26920396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1566 -0.013244124 0 -1 1567 -0.008204214 -2 -3 1090 -0.0002846918</internalNodes>
      <leafValues>0.65639836 -0.87784606 -0.08376319 0.043015726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1568 0.042325728 0 -1 1569 0.03368392 -2 -3 1570 -0.011849949</internalNodes>
      <leafValues>-0.018968485 -0.9406403 -0.28715056 0.25411183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 88 0.0001048654 0 -1 1571 0.000100214296 -2 -3 1572 0.026114825</internalNodes>
      <leafValues>-0.14363591 0.04238514 -0.0014653527 0.20629703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1573 0.016293392 0 -1 1574 -0.0009382796 -2 -3 1575 0.008343141</internalNodes>
      <leafValues>-0.2337197 0.013198434 0.06247234 0.43142727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1576 -0.0020050094 0 -1 149 0.014150849 -2 -3 1017 -0.0025751237</internalNodes>
      <leafValues>0.06608449 -0.75893563 -0.4083113 -0.037025783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 0.015097607 0 -1 1577 -0.00339464 -2 -3 1578 -0.16526327</internalNodes>
      <leafValues>0.1895859 -0.008305863 -0.560159 0.0009734567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1579 -0.0027793099 0 -1 1580 0.07968764 -2 -3 1531 -0.0044821943</internalNodes>
      <leafValues>-0.17217122 0.25743884 0.238072 0.008810261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1581 0.0036162902 0 -1 1582 -0.0005701106 -2 -3 1583 -0.0049896007</internalNodes>
      <leafValues>0.07141809 -0.06161543 0.29196832 -0.32550076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1584 0.020145763 0 -1 1585 0.032839738 -2 -3 1586 -0.0025274265</internalNodes>
      <leafValues>-0.01740695 -0.49646616 -0.02592304 0.345107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1587 0.0032428692 0 -1 1588 0.0037478055 -2 -3 1589 -0.047452383</internalNodes>
      <leafValues>0.0010572214 0.1779517 -0.20147419 0.13391377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1590 -0.000815433 0 -1 1591 0.00015940689 -2 -3 1592 -0.002175393</internalNodes>
      <leafValues>0.12226304 -0.1432569 0.021670531 -0.1476201</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1593 0.001795182 0 -1 1594 0.0033053756 -2 -3 1595 -0.008320591</internalNodes>
      <leafValues>0.010756101 -0.18893924 0.38626316 0.052511625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1596 -0.002356786 0 -1 338 -0.0026067076 -2 -3 1597 -0.0060043195</internalNodes>
      <leafValues>0.04897946 -0.2150442 -0.2906548 0.07106882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1598 0.08327061 0 -1 1599 0.000933765 -2 -3 1600 0.1747652</internalNodes>
      <leafValues>0.02197528 -0.1260194 0.5261415 -0.90676653</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1878849</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 359 0.012995718 0 -1 1601 -0.013583776 -2 -3 463 -0.0046212804</internalNodes>
      <leafValues>-0.15125209 -0.409969 0.32941523 -0.23520167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 496 0.037504137 0 -1 1602 0.0041078716 -2 -3 1603 0.10941939</internalNodes>
      <leafValues>-0.23207307 0.020380408 0.029790865 0.5025686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 47 -0.014654988 0 -1 1604 0.15637995 -2 -3 1089 -0.0052463543</internalNodes>
      <leafValues>-0.010572229 0.30618423 0.17874165 -0.14532813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1605 -0.054147497 0 -1 1269 -0.0023999545 -2 -3 1606 0.0027982248</internalNodes>
      <leafValues>0.042237833 -0.19299206 -0.047188368 0.23661788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.00059357786 0 -1 1607 0.002099201 -2 -3 1131 -0.039306603</internalNodes>
      <leafValues>-0.26100138 0.16238736 -0.20610693 0.080629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1608 0.30010545 0 -1 980 -0.0064390344 -2 -3 1609 0.014115728</internalNodes>
      <leafValues>0.067023456 -0.09687078 -0.024486745 0.48951462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 -0.0017480704 0 -1 1610 -0.004360267 -2 -3 767 -0.009070229</internalNodes>
      <leafValues>-0.44145003 0.026521156 -0.4471305 0.045448948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 0.0009869854 0 -1 1611 -0.15768078 -2 -3 1574 -0.0025247089</internalNodes>
      <leafValues>-0.34454665 -0.018720098 -0.37077576 0.087475955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 -0.006704365 0 -1 1612 0.006677421 -2 -3 123 -0.010164035</internalNodes>
      <leafValues>-0.067445114 0.27858546 0.17511225 -0.08757243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1613 -0.0012232668 0 -1 1614 0.0011861153 -2 -3 1615 -0.061224766</internalNodes>
      <leafValues>0.08956028 -0.15570068 -0.27739045 0.026610889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1438 0.0010567056 0 -1 657 0.001560782 -2 -3 219 -0.0012246405</internalNodes>
      <leafValues>-0.14632463 0.10346945 -0.25407052 0.15090947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 246 0.0029070955 0 -1 1616 0.0042272964 -2 -3 1617 -0.06165331</internalNodes>
      <leafValues>-0.16567175 0.06766361 -0.304341 0.12181442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1618 -0.030799612 0 -1 1619 0.22262299 -2 -3 1620 -0.011081831</internalNodes>
      <leafValues>-0.4487405 0.67506427 0.17644782 -0.02312263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1621 -0.062205113 0 -1 1622 0.021720825 -2 -3 1623 -0.09345813</internalNodes>
      <leafValues>-0.93303794 1.0 -0.250007 0.023148457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1624 -0.0068876967 0 -1 1625 -0.019006832 -2 -3 1626 -0.00042335712</internalNodes>
      <leafValues>0.5272188 0.0837314 0.060855128 -0.08509798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1627 -0.0013214226 0 -1 1628 0.031358175 -2 -3 1629 -0.0006531871</internalNodes>
      <leafValues>-0.26247993 0.12514295 0.10726116 -0.07943512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0011517687 0 -1 676 0.006887271 -2 -3 1457 -0.0026706276</internalNodes>
      <leafValues>-0.09922626 0.111793734 0.38026023 0.013121236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1452 -0.019489493 0 -1 1630 0.009093527 -2 -3 48 0.04253785</internalNodes>
      <leafValues>-0.15212643 0.20949645 0.07560646 -0.25026426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1631 0.00259327 0 -1 1117 0.011724561 -2 -3 1632 0.046870485</internalNodes>
      <leafValues>-0.013682553 0.16521665 0.050936293 -0.35143757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 0.0065325815 0 -1 544 0.0076659466 -2 -3 592 0.0048040035</internalNodes>
      <leafValues>-0.0069310926 -0.3491801 0.32800925 -0.24906135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1633 0.0008936885 0 -1 266 0.0014238511 -2 -3 1333 -0.0048134783</internalNodes>
      <leafValues>-0.14292169 0.07977777 -0.24302231 0.10745364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1634 -0.0017691025 0 -1 332 -0.001906361 -2 -3 69 -0.0009619355</internalNodes>
      <leafValues>0.16842672 -0.03270528 -0.32206294 -0.021912243</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1635 -0.0070764823 0 -1 1636 -0.1067152 -2 -3 1637 -0.082475364</internalNodes>
      <leafValues>0.31960672 0.03642087 -0.5463768 -0.030259963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1638 -0.03938681 0 -1 211 -0.011587941 -2 -3 1279 0.005046587</internalNodes>
      <leafValues>-0.31758666 -0.034318306 0.085759714 -0.6519244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.00041190354 0 -1 1639 -0.005105743 -2 -3 923 0.0003848613</internalNodes>
      <leafValues>0.13795857 -0.04638908 -0.23474891 0.010092082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 981 0.013565976 0 -1 1640 -0.0044670026 -2 -3 40 0.038717546</internalNodes>
      <leafValues>0.026009435 -0.39879015 -0.3679707 0.44840926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.00010681177 0 -1 1641 -0.0044370973 -2 -3 1642 8.514391e-05</internalNodes>
      <leafValues>-0.04816625 0.14398995 -0.19347987 0.004442319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 -0.0003602572 0 -1 339 0.000647987 -2 -3 1110 -0.004469663</internalNodes>
      <leafValues>-0.043903485 0.14236687 0.17826499 -0.11995631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1643 0.16427866 0 -1 1644 -0.058812648 -2 -3 1645 -0.005224373</internalNodes>
      <leafValues>0.052352574 -0.12087396 0.6645053 0.08887318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1646 0.14019713 0 -1 1647 0.0010736736 -2 -3 1648 -0.0057210736</internalNodes>
      <leafValues>0.019240662 -0.14675646 -0.19318642 0.33591533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1649 -0.013750456 0 -1 1650 -0.022154987 -2 -3 1651 0.17108653</internalNodes>
      <leafValues>-0.17631963 0.2472988 -0.1990022 0.013720177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 908 0.036852114 0 -1 1652 0.021058492 -2 -3 1653 0.10209103</internalNodes>
      <leafValues>0.062148426 -0.09814624 -0.20150535 0.5347779</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1654 -0.004542675 0 -1 1258 -0.0076427977 -2 -3 1655 0.0048271306</internalNodes>
      <leafValues>-0.22067295 0.11175778 -0.14632586 0.059420697</leafValues>
     </_>
     <_>
      <internalNodes>1 2 879 -0.03448142 0 -1 859 -0.0036160639 -2 -3 1607 -0.0004430553</internalNodes>
      <leafValues>0.19273165 -0.061941203 0.2661225 0.0027163273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 9.287009e-05 0 -1 1656 0.00012524969 -2 -3 1657 -0.045737654</internalNodes>
      <leafValues>-0.25324324 -0.0021925806 -0.28145614 0.06757916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1364 -0.009260449 0 -1 1658 0.010029573 -2 -3 1659 0.0027062309</internalNodes>
      <leafValues>0.24744129 -0.5461134 0.016813645 -0.14605613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1660 0.00017674346 0 -1 190 7.976258e-05 -2 -3 1661 -0.004158556</internalNodes>
      <leafValues>-0.14006017 0.0664935 0.29912338 0.03342778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1662 -0.013513302 0 -1 1663 0.056866884 -2 -3 1664 -0.14216566</internalNodes>
      <leafValues>0.09807676 -0.2842903 -0.735182 -0.04728401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1665 0.06522131 0 -1 244 0.0023855285 -2 -3 1666 -0.01784546</internalNodes>
      <leafValues>-0.044340357 0.14611618 -0.35653716 0.44264352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 0.0069981683 0 -1 368 0.010697108 -2 -3 1667 -0.012842908</internalNodes>
      <leafValues>0.023616634 -0.54641724 -0.06341794 -0.7068856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.006097142 0 -1 1668 0.0009690295 -2 -3 1669 -0.008399755</internalNodes>
      <leafValues>-0.12305166 0.030639542 -0.3554132 0.18449426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.008320931 0 -1 1670 0.29435652 -2 -3 1671 -0.0047084684</internalNodes>
      <leafValues>0.0066396343 0.36995864 -0.16891932 0.0146261435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 0.001699021 0 -1 1235 -7.6228695e-05 -2 -3 1672 -0.02050675</internalNodes>
      <leafValues>0.04122487 -0.14176013 -0.26063985 0.12447624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1673 -0.2665392 0 -1 1674 -0.0070686936 -2 -3 1675 -0.112741254</internalNodes>
      <leafValues>-0.13337715 0.4208725 -0.5270495 -0.0067307567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1676 -0.00017865651 0 -1 1677 -0.0073986156 -2 -3 1678 -0.0050595524</internalNodes>
      <leafValues>-0.2449381 0.059394605 -0.478886 -0.04699645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1679 -0.010141248 0 -1 997 -0.0036400426 -2 -3 1680 -0.0014164175</internalNodes>
      <leafValues>-0.1571113 0.23555072 0.064354956 -0.09784369</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1674 -0.0009970078 0 -1 1524 0.0010275389 -2 -3 1681 -0.02962603</internalNodes>
      <leafValues>-0.024449266 0.1435109 -0.47543105 -0.05694581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1682 0.0040485635 0 -1 39 -0.01551233 -2 -3 272 0.00056165346</internalNodes>
      <leafValues>-0.058605883 0.14418647 -0.08353178 0.25465757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1683 0.0048226407 0 -1 1684 0.0004280634 -2 -3 1685 -0.00094388967</internalNodes>
      <leafValues>-0.035461728 0.08915518 0.1719965 -0.39115262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1686 -0.013781422 0 -1 1687 0.022731025 -2 -3 1314 0.0013918797</internalNodes>
      <leafValues>0.40450364 -0.71335286 -0.063990235 0.06534717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1688 -0.053917766 0 -1 1689 -0.040078077 -2 -3 1235 0.0005087808</internalNodes>
      <leafValues>1.0 -0.8721529 -0.039668612 0.08393134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1690 0.008380987 0 -1 1691 0.15459207 -2 -3 1692 -0.0016528963</internalNodes>
      <leafValues>0.02441523 -0.40625966 -0.5608021 -0.04901921</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1693 -8.056595e-05 0 -1 1694 0.053634904 -2 -3 1693 8.3291074e-05</internalNodes>
      <leafValues>0.09451188 -0.31986135 -0.29159233 -0.00031185045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1695 -0.02123151 0 -1 1696 -0.014296053 -2 -3 1697 -0.007777686</internalNodes>
      <leafValues>0.506378 -0.16736303 0.29419354 0.009644351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 8.8887886e-05 0 -1 173 0.0001282764 -2 -3 1698 0.0068986537</internalNodes>
      <leafValues>-0.1596256 0.024324847 -0.05167457 0.16255735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1699 -0.0015224481 0 -1 636 -0.0004979592 -2 -3 1700 0.0007141001</internalNodes>
      <leafValues>0.2579081 -0.014537803 0.009318731 -0.16597304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 70 -0.0013355403 0 -1 1701 -0.024876041 -2 -3 474 -0.0005189554</internalNodes>
      <leafValues>-0.0057279062 -0.43004677 -0.128401 0.06849416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.004642829 0 -1 1702 -0.08947692 -2 -3 378 -0.0014475409</internalNodes>
      <leafValues>0.6865214 -0.6204248 0.14367497 -0.02075364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1703 0.06042695 0 -1 1704 0.0055369763 -2 -3 1705 0.09732993</internalNodes>
      <leafValues>-0.029580088 -0.32852897 0.0302611 0.5604362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 -0.0035402107 0 -1 396 0.0014920325 -2 -3 1706 -0.008699747</internalNodes>
      <leafValues>-0.20844096 0.3142306 0.13218728 -0.05951197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1707 0.006133478 0 -1 1708 -0.027702894 -2 -3 509 -0.0034895749</internalNodes>
      <leafValues>-0.55324024 0.014819381 0.4647146 -0.6594417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1709 -0.00055097416 0 -1 1710 -0.12174581 -2 -3 1711 -0.034650393</internalNodes>
      <leafValues>0.5229838 -0.0040800436 0.9407022 -0.9482562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1712 0.05617559 0 -1 361 0.0008458698 -2 -3 1713 -0.017020917</internalNodes>
      <leafValues>-0.04613451 0.06987253 0.39295617 -0.6071074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1714 -0.015130468 0 -1 1715 0.01875088 -2 -3 1716 -0.012076287</internalNodes>
      <leafValues>0.2829879 -0.12436805 -0.090711564 0.04877926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1717 -0.0029771407 0 -1 175 0.013421364 -2 -3 1718 -0.20360142</internalNodes>
      <leafValues>0.021225508 -0.21672334 0.69632274 -0.74043</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2170947</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 316 0.039478175 0 -1 702 0.005554814 -2 -3 1075 0.003953604</internalNodes>
      <leafValues>-0.3952912 -0.10583942 -0.14170793 0.37598848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 108 0.010451844 0 -1 1719 0.018108139 -2 -3 1720 -0.001488019</internalNodes>
      <leafValues>-0.16593666 0.23969916 -0.26198795 0.2640809</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.030315626 0 -1 1721 0.4619814 -2 -3 1722 0.006411603</internalNodes>
      <leafValues>-0.010478914 0.45673725 -0.020499738 -0.2749877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1433 -0.009361625 0 -1 104 -0.004652825 -2 -3 1723 -0.031669725</internalNodes>
      <leafValues>0.2490909 -0.13578743 0.1673723 -0.11571222</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 0.0005580068 0 -1 1724 -0.10932157 -2 -3 139 0.0008816183</internalNodes>
      <leafValues>-0.3307969 -0.038101297 -0.07597777 0.19825745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1725 0.018961772 0 -1 831 -0.0022651886 -2 -3 1726 0.16948983</internalNodes>
      <leafValues>0.103541195 -0.12478785 -0.1698162 0.25375265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1727 -0.006918627 0 -1 1728 -0.0001227746 -2 -3 1729 -0.01648085</internalNodes>
      <leafValues>0.16795969 -0.08639218 -0.20055874 0.109804876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1223 -0.0014651401 0 -1 1730 0.047260128 -2 -3 961 -0.00040770922</internalNodes>
      <leafValues>0.010639713 -0.38332623 0.1314471 -0.051752873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1731 -0.120136485 0 -1 1732 0.017668875 -2 -3 1733 0.024806574</internalNodes>
      <leafValues>-0.273298 0.25337058 -0.007779955 0.21606846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1734 0.0323595 0 -1 1735 -0.02432606 -2 -3 1736 0.07926616</internalNodes>
      <leafValues>0.044069856 -0.1272557 0.23693562 -0.30491212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 366 0.009731073 0 -1 1737 -0.004712698 -2 -3 1738 0.0053046453</internalNodes>
      <leafValues>0.09915892 -0.048736967 0.2364677 -0.574105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1737 0.006561814 0 -1 137 0.0016187041 -2 -3 139 -5.23264e-05</internalNodes>
      <leafValues>0.005897506 -0.22984 0.42792293 -0.021074003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1645 9.831837e-05 0 -1 968 -0.0018621949 -2 -3 525 -0.00012392711</internalNodes>
      <leafValues>-0.31377855 -0.014950793 0.15893412 -0.090927996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1739 -0.05913979 0 -1 1078 0.016042544 -2 -3 1243 0.0008226731</internalNodes>
      <leafValues>-0.3626978 0.104881376 -0.056701913 0.09303804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.00042908353 0 -1 1740 0.24344926 -2 -3 1741 -0.032480843</internalNodes>
      <leafValues>-0.053347655 -0.48722413 -0.366975 0.057074018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 -0.027207818 0 -1 1742 -0.05344616 -2 -3 1245 0.0057482757</internalNodes>
      <leafValues>0.7574394 -0.29285768 -0.006647699 0.23984998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.0055580535 0 -1 1743 -0.015645787 -2 -3 1744 -0.11684524</internalNodes>
      <leafValues>-0.1350386 0.3405335 0.094265044 -0.06213499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1745 0.011554198 0 -1 169 0.005274633 -2 -3 1676 -0.0004457704</internalNodes>
      <leafValues>-0.06125244 0.12999064 0.26374486 -0.15552716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1746 0.017651808 0 -1 351 -0.012849893 -2 -3 1531 -0.00070134824</internalNodes>
      <leafValues>-0.15422408 0.035263687 0.17492045 -0.09431058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 -0.019595904 0 -1 1747 -0.006058214 -2 -3 1748 -0.015603247</internalNodes>
      <leafValues>-0.07976065 -0.64837146 0.086339906 -0.0549472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1749 0.08115083 0 -1 1750 -0.04265756 -2 -3 1751 0.046638</internalNodes>
      <leafValues>-0.14834897 0.012104609 0.34263933 -0.27554008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 32 0.018948276 0 -1 1094 -0.024842538 -2 -3 1752 0.012241326</internalNodes>
      <leafValues>0.19226442 -0.011296006 -0.69499445 0.76296633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 -0.004475831 0 -1 1753 0.010093721 -2 -3 1405 0.0018820367</internalNodes>
      <leafValues>-0.48901755 0.53304523 -0.020638976 0.13279845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.34851652 0 -1 1754 -0.009022339 -2 -3 1755 -0.006330539</internalNodes>
      <leafValues>-0.3866005 -0.008314865 0.6163308 -0.03318118</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1756 0.11740847 0 -1 1757 -0.06950599 -2 -3 1758 -0.0004848499</internalNodes>
      <leafValues>-0.27585456 0.004819117 0.6548571 0.04235196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1759 0.000104445004 0 -1 296 0.0013789925 -2 -3 1760 -0.0001253332</internalNodes>
      <leafValues>-0.14337483 0.098776855 0.16664116 -0.045064557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 -0.0016013503 0 -1 1761 0.0068834983 -2 -3 1762 -0.013466173</internalNodes>
      <leafValues>-0.059131302 0.23580654 -0.26217198 -0.009175304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1763 0.08759838 0 -1 48 0.010886675 -2 -3 378 -0.0051801093</internalNodes>
      <leafValues>0.067614935 -0.07787067 0.7416907 -0.35861978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 -0.000104742896 0 -1 1764 0.00016792164 -2 -3 510 4.1747728e-05</internalNodes>
      <leafValues>-0.08321367 0.11820893 -0.32897067 -0.0130720185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.00131453 0 -1 1765 0.015127173 -2 -3 1766 -0.0018972321</internalNodes>
      <leafValues>-0.07142047 -0.6040991 -0.17285061 0.05401139</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1767 0.2744744 0 -1 482 -0.004233693 -2 -3 636 0.0020036895</internalNodes>
      <leafValues>-0.20700933 0.02592609 -0.5645445 0.13018012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 518 -0.009221135 0 -1 532 -0.00474074 -2 -3 1205 -0.003637976</internalNodes>
      <leafValues>-0.24500203 0.45510435 -0.2926944 0.0007301849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1000 -0.21306375 0 -1 1768 -0.01504058 -2 -3 1769 -0.017606687</internalNodes>
      <leafValues>-0.713579 0.33501625 -0.2923248 0.008361078</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1770 -0.082850575 0 -1 1771 -0.0035708775 -2 -3 1772 0.028849348</internalNodes>
      <leafValues>-0.44189373 0.64877707 0.0019682657 -0.37023458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1773 0.0007266939 0 -1 319 -0.00069882564 -2 -3 1428 -0.014960324</internalNodes>
      <leafValues>0.03205764 -0.115046255 -0.34729853 0.15249103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0024109771 0 -1 1774 0.013686901 -2 -3 1775 0.0056256526</internalNodes>
      <leafValues>-0.05375049 0.1823628 0.26853397 -0.14742832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1776 0.041012812 0 -1 210 0.00015782783 -2 -3 1777 0.01031361</internalNodes>
      <leafValues>0.03505193 -0.111437544 -0.7667042 0.6359865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 0.0027791043 0 -1 1778 -0.0029401323 -2 -3 1779 0.01249823</internalNodes>
      <leafValues>-0.12701382 0.057856664 0.5067183 0.03144939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1780 -0.06680298 0 -1 748 0.0029170546 -2 -3 123 0.0046579856</internalNodes>
      <leafValues>-0.39269224 0.1351826 -0.03460225 0.087602735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1781 0.34523484 0 -1 1782 -0.0042035067 -2 -3 1783 -0.08405487</internalNodes>
      <leafValues>-0.106103875 0.06916627 -0.38809976 -0.014177409</leafValues>
     </_>
     <_>
      <internalNodes>1 2 388 -0.00056470954 0 -1 815 -0.005721382 -2 -3 654 0.00045624358</internalNodes>
      <leafValues>0.28415635 0.01611517 0.004020175 -0.15685602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 82 -0.08311479 0 -1 1784 -0.091606095 -2 -3 1785 -0.0021859754</internalNodes>
      <leafValues>-0.4155546 0.13340278 -0.18105242 -0.0016176219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1786 -0.017197793 0 -1 1787 0.0006965356 -2 -3 1788 -0.005686702</internalNodes>
      <leafValues>-0.09017259 0.036025234 -0.65175354 0.23794189</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1789 -9.3184375e-05 0 -1 1790 0.028811224 -2 -3 1791 -9.3946015e-05</internalNodes>
      <leafValues>0.06659893 -0.2675038 0.0067648473 -0.21301293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1792 -0.050944142 0 -1 1793 0.0012180381 -2 -3 697 -0.0606917</internalNodes>
      <leafValues>-0.25219503 0.04220427 -0.18699203 0.049602393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1794 -0.16418529 0 -1 1795 0.2924626 -2 -3 1366 0.015153628</internalNodes>
      <leafValues>0.05458447 -0.7860517 -0.04564365 -0.6029073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 800 -0.021216083 0 -1 364 0.039018843 -2 -3 266 0.0028116824</internalNodes>
      <leafValues>-0.38330796 0.18630798 -0.02107628 0.112495415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0024820934 0 -1 473 -0.012637552 -2 -3 1796 0.048744876</internalNodes>
      <leafValues>0.3304725 0.031620055 -0.0060168286 -0.24117589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1797 -0.03526219 0 -1 30 -0.0058427113 -2 -3 1798 -0.003962104</internalNodes>
      <leafValues>0.15431294 -0.075944014 0.24882476 -0.012859694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1799 0.061243206 0 -1 1800 -0.09410113 -2 -3 1801 -0.010113735</internalNodes>
      <leafValues>-0.23762622 0.005438521 0.64254314 -0.052129705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1802 0.019825881 0 -1 1803 -0.0006008511 -2 -3 1526 0.01784516</internalNodes>
      <leafValues>0.042295057 -0.14003165 -0.040263586 0.18930776</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1804 0.21485174 0 -1 1805 -0.048625927 -2 -3 1806 -0.00442108</internalNodes>
      <leafValues>-0.04192596 0.13573927 0.46682644 -0.05856465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1807 0.23796488 0 -1 1383 0.003275422 -2 -3 1808 0.39225602</internalNodes>
      <leafValues>0.017935898 -0.16440345 0.44095653 -0.5042557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.013516375 0 -1 1809 -0.0050560385 -2 -3 1810 -0.028553333</internalNodes>
      <leafValues>-0.12568536 0.02652399 0.27986014 -0.13739268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1811 -0.23455153 0 -1 728 0.0009098102 -2 -3 1812 0.023215456</internalNodes>
      <leafValues>-0.021896286 0.40036917 -0.015083009 -0.6342093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1813 0.009197282 0 -1 1105 0.009636691 -2 -3 734 -0.033947248</internalNodes>
      <leafValues>0.01300402 -0.6241497 0.38697335 -0.60465753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.00038617852 0 -1 1814 0.016142014 -2 -3 1815 0.092429906</internalNodes>
      <leafValues>-0.12176343 0.10276462 0.07931071 -0.27976313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1816 0.007705233 0 -1 1817 0.029962048 -2 -3 92 0.00054038136</internalNodes>
      <leafValues>-0.016995778 -0.43541256 -0.043333396 0.29102442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1394 -0.003374926 0 -1 1818 -0.010585042 -2 -3 1197 -0.031194339</internalNodes>
      <leafValues>-0.11149631 -0.8232586 -0.010589558 0.16306584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1819 0.0059755975 0 -1 228 0.0016910259 -2 -3 1820 -0.06438498</internalNodes>
      <leafValues>-0.08589435 0.036411148 0.32399437 -0.41210848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1279 -0.0045610666 0 -1 1821 0.042752292 -2 -3 1118 -0.001210593</internalNodes>
      <leafValues>-0.5196825 0.012926333 0.018723179 -0.5754978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2 -0.018142164 0 -1 1822 -0.0062219948 -2 -3 291 -0.0012683432</internalNodes>
      <leafValues>0.11937799 -0.08402838 -0.27404952 0.121203355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1680 0.0058441213 0 -1 945 -0.0028415835 -2 -3 333 -0.009599697</internalNodes>
      <leafValues>-0.20903401 0.0017614944 0.23959711 -0.3067625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 -0.006539911 0 -1 1823 -0.08912247 -2 -3 388 -0.004519021</internalNodes>
      <leafValues>0.50819296 -0.29571864 -0.26192394 0.027476259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1204 0.4206702 0 -1 1824 -0.00052530353 -2 -3 1825 0.0050415653</internalNodes>
      <leafValues>0.0808195 -0.037564132 -0.9195262 1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.2108518</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 627 -0.004851781 0 -1 1826 0.034620598 -2 -3 442 0.0032279063</internalNodes>
      <leafValues>-0.13108614 0.33356497 -0.45772788 -0.19292036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1217 0.0022333805 0 -1 86 0.0060766544 -2 -3 1827 -0.003072884</internalNodes>
      <leafValues>-0.27719128 0.123863645 0.21669488 -0.1718602</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.013493384 0 -1 1828 0.043135405 -2 -3 1767 0.16976976</internalNodes>
      <leafValues>-0.17328632 0.32669303 -0.033995952 0.3479053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1829 -0.006672063 0 -1 1830 0.0048024496 -2 -3 1831 -0.042850807</internalNodes>
      <leafValues>-0.03982972 0.2695752 -0.16744716 0.04781683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1433 -0.0052540554 0 -1 104 -0.009654853 -2 -3 1832 0.006592093</internalNodes>
      <leafValues>0.21537454 -0.09173657 -0.17913952 0.09496518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1833 -0.0005947548 0 -1 476 -0.0009898129 -2 -3 479 -0.0008601543</internalNodes>
      <leafValues>-0.11985166 0.1269664 0.05065264 -0.24107186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1834 -0.4911309 0 -1 1835 -0.015781432 -2 -3 1836 8.168942e-05</internalNodes>
      <leafValues>0.20750406 -0.19324334 -0.1033716 0.111648515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1837 0.006484759 0 -1 1838 -0.009315145 -2 -3 1839 0.0006722504</internalNodes>
      <leafValues>-0.36442363 -0.026468707 -0.07948785 0.25530186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 -0.0027510717 0 -1 1840 0.018710518 -2 -3 109 0.020816362</internalNodes>
      <leafValues>-0.5510964 0.061302196 -0.031539332 0.12599123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1841 -0.008034246 0 -1 1842 -0.019943804 -2 -3 1270 0.0028508236</internalNodes>
      <leafValues>-0.20184405 0.2092563 -0.0014559955 -0.24616517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.0011607483 0 -1 1843 0.0005426483 -2 -3 147 -0.00371433</internalNodes>
      <leafValues>0.09619479 -0.08508122 0.2426238 -0.2162923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1844 -0.04012903 0 -1 973 0.014852162 -2 -3 1845 -0.054191142</internalNodes>
      <leafValues>-0.30663908 0.3758165 -0.14796609 0.054044314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1846 0.026476342 0 -1 1760 0.0010955522 -2 -3 1847 0.049693942</internalNodes>
      <leafValues>0.07953789 -0.09567759 -0.048638064 -0.36840197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1848 0.0154746035 0 -1 831 0.0048420625 -2 -3 1849 0.0034239439</internalNodes>
      <leafValues>-0.003319526 0.23913942 -0.53628397 -0.092452615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.008591913 0 -1 1850 -0.003190225 -2 -3 259 0.0040483815</internalNodes>
      <leafValues>0.24993241 -0.08250117 -0.118564285 0.069022715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1851 -0.114949666 0 -1 1852 -0.00073719595 -2 -3 1853 -0.014406161</internalNodes>
      <leafValues>0.030513747 -0.114718 -0.5359208 0.2104613</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1854 -0.030597122 0 -1 1385 0.00034150432 -2 -3 829 0.0011283588</internalNodes>
      <leafValues>-0.049489222 -0.39509916 -0.053564735 0.095842324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 0.008755617 0 -1 620 -9.24715e-05 -2 -3 1015 0.012958812</internalNodes>
      <leafValues>0.050200313 -0.10703909 0.24076463 -0.1453754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1855 -0.03081995 0 -1 1856 0.043257836 -2 -3 1857 0.070738286</internalNodes>
      <leafValues>-0.15800914 0.54443425 0.021347178 0.3175859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1858 0.025221836 0 -1 393 -0.031393133 -2 -3 1859 0.015237339</internalNodes>
      <leafValues>0.21638758 -0.010988194 -0.5804858 0.62440753</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.0002455521 0 -1 1860 -0.24357952 -2 -3 319 -0.0028001687</internalNodes>
      <leafValues>-0.04218819 -0.45650542 0.15529263 -0.017647257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 96 -0.001078912 0 -1 185 0.0695218 -2 -3 1861 0.015239533</internalNodes>
      <leafValues>-0.16610055 0.14653488 -0.030791977 0.22076449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1075 -0.004037264 0 -1 1862 -0.0006506993 -2 -3 875 -0.0009804448</internalNodes>
      <leafValues>-0.07913981 0.340152 0.04297197 -0.099608466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1863 -0.028938606 0 -1 1864 -0.030944467 -2 -3 1865 0.014272752</internalNodes>
      <leafValues>0.54599285 -0.40947026 -0.014339779 0.16235936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1866 -0.0011777225 0 -1 831 -0.0012868019 -2 -3 1867 0.003223498</internalNodes>
      <leafValues>0.20858948 -0.012612903 -0.12650868 0.10052727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.012868668 0 -1 915 0.022249058 -2 -3 1868 -0.004789998</internalNodes>
      <leafValues>-0.015745832 -0.394143 -0.21320496 0.26985213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.073817484 0 -1 1869 -0.019541616 -2 -3 549 0.00078622706</internalNodes>
      <leafValues>0.4426383 -0.5622762 -0.041123424 0.0912845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1870 0.008815221 0 -1 1871 0.010625835 -2 -3 1872 0.0151733495</internalNodes>
      <leafValues>0.026108017 -0.66736096 -0.02249434 -0.5062407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1873 -0.00010763976 0 -1 1874 0.0064374194 -2 -3 1873 8.860117e-05</internalNodes>
      <leafValues>0.014897052 0.27066272 -0.22642443 0.0039817956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 504 0.0043920157 0 -1 1875 -0.005387764 -2 -3 1876 -0.0055432227</internalNodes>
      <leafValues>-0.37029704 0.024665356 0.4135682 -0.38578516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1877 0.03911421 0 -1 1878 0.011418406 -2 -3 1879 -0.0021830616</internalNodes>
      <leafValues>-0.011285931 0.23766503 0.0059833545 -0.20038714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1085 -0.040653728 0 -1 1880 0.021691721 -2 -3 1881 -0.018671168</internalNodes>
      <leafValues>-0.52587926 0.14137888 0.34581986 0.0013199649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 9.239503e-05 0 -1 1882 -0.009123549 -2 -3 439 -0.0003903845</internalNodes>
      <leafValues>-0.190446 0.15272002 0.11937507 -0.035965428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.020916268 0 -1 1105 0.00558492 -2 -3 1883 0.010376947</internalNodes>
      <leafValues>0.018910907 -0.2647145 -0.8732955 -0.017565561</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.0011648808 0 -1 1884 -0.0080037685 -2 -3 1270 0.0060377056</internalNodes>
      <leafValues>0.13409694 -0.271399 0.032376807 -0.35481307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1885 0.051016808 0 -1 70 0.0018166172 -2 -3 1504 -0.00024922017</internalNodes>
      <leafValues>0.0005714732 -0.2519943 0.55961454 0.0771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.006606502 0 -1 546 0.000344496 -2 -3 1886 0.0658429</internalNodes>
      <leafValues>-0.08709596 0.076928616 0.13845462 -0.37725976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1887 0.015907124 0 -1 1888 0.008656075 -2 -3 1889 0.1446355</internalNodes>
      <leafValues>-0.09941419 0.038230848 -0.28486997 0.24162608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1890 0.006329242 0 -1 1891 0.088791445 -2 -3 1892 -0.022724628</internalNodes>
      <leafValues>-0.01624976 0.13886453 0.2669282 -0.24795556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1893 0.0019823248 0 -1 1894 -0.009534122 -2 -3 1895 -3.9944513e-05</internalNodes>
      <leafValues>0.18405923 0.00014036616 0.04290005 -0.23106807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1575 0.015913062 0 -1 1896 -0.017355217 -2 -3 1633 0.014920561</internalNodes>
      <leafValues>-0.19208252 0.007903351 0.3300942 -0.58417094</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1897 0.114808336 0 -1 1898 -0.027403265 -2 -3 1899 0.034755006</internalNodes>
      <leafValues>-0.36109024 0.012423561 -0.9898725 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0019275812 0 -1 1900 -0.0003391132 -2 -3 1901 -0.008024928</internalNodes>
      <leafValues>0.07407799 -0.056515213 0.47505856 -0.21790835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1902 0.0017285208 0 -1 1205 0.00058221904 -2 -3 1903 0.0035756212</internalNodes>
      <leafValues>-0.10942594 0.0492027 0.22236925 -0.053094305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1904 -0.02595763 0 -1 956 0.0021337555 -2 -3 963 -0.00073204224</internalNodes>
      <leafValues>-0.2874785 -0.0066346265 0.14887936 -0.02283746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 84 0.010445176 0 -1 1574 9.549181e-05 -2 -3 1905 -0.0024759914</internalNodes>
      <leafValues>-0.050786298 0.074961685 0.03622689 -0.5903402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1114 0.0009715469 0 -1 1114 -8.5157946e-05 -2 -3 1906 0.0047968</internalNodes>
      <leafValues>0.026866497 -0.14073364 0.109101094 -0.34113795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1907 -0.0141829 0 -1 1908 -0.000568843 -2 -3 1909 -0.0013193206</internalNodes>
      <leafValues>-0.011626084 -0.6988512 -0.2668291 0.31054798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 884 0.00010914004 0 -1 1910 0.42475557 -2 -3 1911 0.0135261025</internalNodes>
      <leafValues>-0.047435485 -0.63445127 0.012887767 0.24458207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.000102016726 0 -1 1912 -0.0020660933 -2 -3 1913 -0.06788685</internalNodes>
      <leafValues>0.06220608 -0.17835037 -0.06277442 0.11832729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.00867361 0 -1 831 -0.0029079095 -2 -3 480 0.023229465</internalNodes>
      <leafValues>0.23718028 -0.019663155 -0.03916236 -0.60895324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 426 -0.042380005 0 -1 1914 -0.005591011 -2 -3 1915 -0.083276525</internalNodes>
      <leafValues>-0.4326848 0.36370447 -0.6553756 -0.008748457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1916 0.0014127276 0 -1 13 -0.023434501 -2 -3 1917 -0.0074010994</internalNodes>
      <leafValues>0.21146385 -0.009900936 -0.74196315 0.7398364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.0021002705 0 -1 1918 -0.010796992 -2 -3 1422 -0.00046160282</internalNodes>
      <leafValues>0.19879568 -0.22076057 0.08530479 -0.051129945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1919 -0.006354708 0 -1 99 -0.00097326085 -2 -3 1920 0.0034798402</internalNodes>
      <leafValues>-0.09130186 0.30342138 -0.10478044 0.040217664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1921 -0.14308953 0 -1 1922 0.0021402822 -2 -3 972 -0.018977191</internalNodes>
      <leafValues>-0.015037469 -0.3335076 -0.36568967 0.08458097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 -0.0020667873 0 -1 1923 0.0022509126 -2 -3 1534 -0.0004453935</internalNodes>
      <leafValues>-0.27877927 0.07357768 0.09297279 -0.05788527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1924 -0.00023875623 0 -1 1353 0.0063051498 -2 -3 806 -0.0025059213</internalNodes>
      <leafValues>-0.029630223 0.1997026 0.08340143 -0.17472865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1925 0.004394817 0 -1 1926 0.16522704 -2 -3 1189 0.004987645</internalNodes>
      <leafValues>-0.052026358 0.13443398 0.23948623 -0.66788185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1927 0.015997954 0 -1 1928 0.00012429457 -2 -3 156 -0.01140824</internalNodes>
      <leafValues>-0.15767649 0.061217926 -0.44291455 0.07794024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1929 -0.0049013225 0 -1 1930 -0.059575476 -2 -3 1931 0.100209326</internalNodes>
      <leafValues>-0.27918568 0.16677965 -0.21841167 0.0023192125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 -0.00010283319 0 -1 726 0.0050252816 -2 -3 1932 0.3794164</internalNodes>
      <leafValues>0.07622786 -0.37974563 0.0051688054 -0.2218457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1933 -0.032294583 0 -1 1934 0.13788724 -2 -3 142 -0.008806413</internalNodes>
      <leafValues>-0.23097625 0.24037433 -0.18764134 0.0053458167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1935 -0.00014084624 0 -1 1936 -0.061386555 -2 -3 1935 0.00010840103</internalNodes>
      <leafValues>-0.20411943 0.10222262 -0.19294032 0.0141001595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1937 -0.00088903675 0 -1 1938 0.0010292896 -2 -3 1939 0.0024081198</internalNodes>
      <leafValues>0.15221252 -0.13195725 -0.118008584 0.07703536</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.18202</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1940 0.0047755362 0 -1 340 -0.00392028 -2 -3 1941 0.026460286</internalNodes>
      <leafValues>-0.15625 -0.42608696 -0.14596161 0.3508428</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.0342656 0 -1 1942 -0.0023662634 -2 -3 1943 -0.0013367911</internalNodes>
      <leafValues>0.065257676 -0.19004588 0.33730736 -0.16888665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1832 -0.030586101 0 -1 893 0.24838763 -2 -3 831 -0.0013887552</internalNodes>
      <leafValues>-0.04031704 0.33928105 0.061602794 -0.15852758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.001489193 0 -1 1221 -0.02685893 -2 -3 526 -0.0010214179</internalNodes>
      <leafValues>-0.18621646 0.1308495 -0.17665015 0.12785725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 0.0020365203 0 -1 510 -9.4113675e-05 -2 -3 1944 -0.46952635</internalNodes>
      <leafValues>0.13889839 -0.06859132 -0.22077498 0.12246615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 820 -0.0062980168 0 -1 24 -0.00663992 -2 -3 24 0.0012830885</internalNodes>
      <leafValues>0.23951074 -0.077123284 -0.11998315 0.05712555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1945 0.0066174166 0 -1 1946 -0.047194727 -2 -3 1947 0.010048179</internalNodes>
      <leafValues>-0.09199336 0.100559354 -0.051387034 -0.39081725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1275 0.0005640491 0 -1 218 -0.011198442 -2 -3 1948 -0.0061054956</internalNodes>
      <leafValues>0.1520225 -0.08949435 -0.21482222 0.16265316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 -0.0052624485 0 -1 1949 -0.0007620178 -2 -3 1950 0.00082526833</internalNodes>
      <leafValues>0.011293105 -0.50290483 -0.055508245 0.09210224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.0009540621 0 -1 1951 -0.032991663 -2 -3 40 -0.012223818</internalNodes>
      <leafValues>0.30179223 -0.16251273 0.14848037 -0.038910013</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1952 -0.004861635 0 -1 1953 -0.05222332 -2 -3 863 -0.002175438</internalNodes>
      <leafValues>-0.08805389 -0.62788415 -0.21735333 0.05080865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.008153118 0 -1 1954 -0.015270019 -2 -3 1955 0.0015873703</internalNodes>
      <leafValues>-0.48928154 0.18439943 -0.09052645 0.08615285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1956 -0.09461033 0 -1 959 -0.0986543 -2 -3 1957 0.0028757653</internalNodes>
      <leafValues>0.6393473 -0.5780411 -0.08767816 0.062480144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1958 0.033557136 0 -1 963 -0.0004885695 -2 -3 1959 0.18739955</internalNodes>
      <leafValues>0.10856075 -0.044983268 -0.3116943 0.24331449</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.009403657 0 -1 396 -0.0021363776 -2 -3 1960 -0.25316244</internalNodes>
      <leafValues>0.4099599 0.06639525 -0.09495527 0.07290906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1612 -0.021678459 0 -1 1961 -0.012656241 -2 -3 1962 0.009236303</internalNodes>
      <leafValues>0.41521424 -0.08429245 -0.08675638 0.04998416</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1486 0.0073494986 0 -1 1963 -0.0034524302 -2 -3 664 0.055569842</internalNodes>
      <leafValues>0.1079022 -0.038348064 -0.05548228 -0.6833197</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 0.0007846311 0 -1 1766 0.0013240783 -2 -3 439 -0.00024595868</internalNodes>
      <leafValues>-0.011828086 -0.30104226 0.3535675 -0.01414281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0015486421 0 -1 591 -0.010774953 -2 -3 69 -0.0033595208</internalNodes>
      <leafValues>0.37700936 -0.21645996 -0.41249654 0.03811427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1665 0.062620945 0 -1 1964 0.0051465714 -2 -3 1965 0.00491896</internalNodes>
      <leafValues>0.030527174 -0.11575226 0.10102543 0.640249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 -0.0007197525 0 -1 1966 0.004496969 -2 -3 792 0.03287357</internalNodes>
      <leafValues>-0.23822199 0.074221626 -0.012069329 0.16455941</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1967 -0.031186221 0 -1 1968 -0.0038249835 -2 -3 1245 -0.0055152643</internalNodes>
      <leafValues>0.265606 -0.22510868 0.20672077 -0.044589125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1443 0.00093283306 0 -1 1969 0.0018424599 -2 -3 1970 -0.00080794276</internalNodes>
      <leafValues>0.09309007 -0.11232845 0.16149916 -0.15962909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1971 0.015873902 0 -1 144 -0.06447177 -2 -3 1972 0.087554045</internalNodes>
      <leafValues>-0.31862956 -0.012213503 0.26004884 -0.10266589</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 -0.005569457 0 -1 877 0.0046298318 -2 -3 402 -0.0051124464</internalNodes>
      <leafValues>0.1906455 -0.20297016 -0.07810462 0.13310592</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 -0.0551607 0 -1 1973 0.0052706907 -2 -3 1677 -0.016758015</internalNodes>
      <leafValues>-0.12049517 -0.63152796 -0.6061776 0.023206452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1275 -0.002686345 0 -1 1974 0.091869965 -2 -3 1975 0.0036130655</internalNodes>
      <leafValues>0.27820548 -0.73830974 -0.075242594 0.059852783</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1976 -0.009606568 0 -1 1977 0.012378395 -2 -3 935 -0.024572352</internalNodes>
      <leafValues>0.05542156 0.3785743 -0.21329592 -0.0019059466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1978 -0.0069281673 0 -1 847 0.002294039 -2 -3 543 0.00046520086</internalNodes>
      <leafValues>-0.023422446 0.12595421 -0.59303623 -0.047019977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -0.0075847427 0 -1 1979 -0.34801704 -2 -3 1980 0.0011033779</internalNodes>
      <leafValues>0.54852444 -0.7890979 -0.036477834 0.090680525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 841 -0.03874936 0 -1 1981 -0.023147322 -2 -3 1089 -0.009019746</internalNodes>
      <leafValues>0.3625839 -0.5592744 0.1571765 -0.018295476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1982 0.02191529 0 -1 1368 9.924268e-05 -2 -3 1983 -0.0035304073</internalNodes>
      <leafValues>-0.058482803 0.06026959 0.6673778 -0.51615894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1984 0.02027418 0 -1 450 0.00055901246 -2 -3 1985 0.049915414</internalNodes>
      <leafValues>-0.04347555 0.0958291 -0.23019281 0.26121846</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1986 0.0091525605 0 -1 296 -0.001664289 -2 -3 1987 0.009472227</internalNodes>
      <leafValues>0.08771523 -0.06591963 0.29515976 -0.38276908</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 0.0011645546 0 -1 1509 0.056554243 -2 -3 1988 -0.019790538</internalNodes>
      <leafValues>0.037230648 -0.28955612 -0.06550724 -0.52967644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 0.043251127 0 -1 886 0.0050621475 -2 -3 1524 0.00066843507</internalNodes>
      <leafValues>-0.010304812 0.17127733 -0.26057976 0.03385621</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1989 -0.03231109 0 -1 570 -0.0057548573 -2 -3 1990 -0.008978907</internalNodes>
      <leafValues>-0.13399659 0.19014293 -0.48860437 -0.015142811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.0020279097 0 -1 1991 0.004875377 -2 -3 1992 0.057961393</internalNodes>
      <leafValues>-0.009127059 -0.2602529 0.1834514 -0.22633407</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1993 -0.13966937 0 -1 1994 -0.018827721 -2 -3 884 0.00026420312</internalNodes>
      <leafValues>-0.0293637 -0.37124485 -0.04807343 0.16825143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1462 -0.006312798 0 -1 1995 -0.05493538 -2 -3 479 -0.0008214797</internalNodes>
      <leafValues>0.30899245 -0.6354632 0.06871734 -0.046121854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1996 0.17800102 0 -1 1190 0.0038272324 -2 -3 1997 0.012650741</internalNodes>
      <leafValues>-0.042584933 0.11921569 -0.2075 0.4503187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1998 -0.10094549 0 -1 1999 -0.0032092077 -2 -3 1051 0.086918294</internalNodes>
      <leafValues>0.19193453 -0.47815743 0.005809884 0.6290547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1416 0.004849407 0 -1 2000 0.23963475 -2 -3 2001 0.053210348</internalNodes>
      <leafValues>0.0052905087 0.6354372 -0.4932134 0.28713378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2002 0.0071770577 0 -1 530 0.003950008 -2 -3 620 0.00069693197</internalNodes>
      <leafValues>-0.014254433 0.17556697 -0.5608273 0.18498494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2003 0.0011153291 0 -1 506 -0.00063604215 -2 -3 331 -3.9193732e-05</internalNodes>
      <leafValues>0.15592894 -0.015029659 -0.014707353 -0.25862718</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1593 -0.0012676052 0 -1 2004 0.0021676621 -2 -3 2005 9.3656534e-05</internalNodes>
      <leafValues>0.11677448 -0.27471375 -0.15199515 0.027920099</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2006 -0.03173837 0 -1 2007 -0.0846176 -2 -3 2008 0.0018703763</internalNodes>
      <leafValues>-0.24960749 0.61528605 -0.053710975 0.07586902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2009 0.008212967 0 -1 953 0.008292403 -2 -3 2010 -0.012609812</internalNodes>
      <leafValues>0.018994724 -0.6613924 -0.0008459262 -0.5244528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 0.0008043722 0 -1 1416 9.083766e-05 -2 -3 2011 -0.010481082</internalNodes>
      <leafValues>-0.047645085 0.08575331 -0.30477586 0.05473554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1645 8.289125e-05 0 -1 968 -0.0020587153 -2 -3 264 -0.00033309273</internalNodes>
      <leafValues>-0.34480825 -0.010371161 0.13824297 -0.056891646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 197 0.35306796 0 -1 2012 0.44753343 -2 -3 2013 0.0029196525</internalNodes>
      <leafValues>0.003175584 -0.27690792 -0.13541198 0.4493715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2014 0.022960126 0 -1 2015 0.04537008 -2 -3 702 -0.00703793</internalNodes>
      <leafValues>-0.013526942 0.18199068 0.6585283 -0.49647632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2016 -0.16226332 0 -1 2017 -0.016829953 -2 -3 2018 0.037254766</internalNodes>
      <leafValues>0.035199016 -0.115574814 0.102657184 -0.57684547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2019 0.03740234 0 -1 317 -0.001552922 -2 -3 2020 -0.00035022656</internalNodes>
      <leafValues>0.03599791 -0.099606775 0.37953398 -0.09104107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2021 -0.20536923 0 -1 2022 0.036440253 -2 -3 581 -0.015522972</internalNodes>
      <leafValues>-0.90473443 1.0 0.43876255 -0.0026179345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1153 -0.004755719 0 -1 2023 0.08444606 -2 -3 1448 0.0030692364</internalNodes>
      <leafValues>0.032135177 0.40102053 -0.13025093 0.038220804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2024 0.007277207 0 -1 2025 -0.002249159 -2 -3 2026 0.04175461</internalNodes>
      <leafValues>0.013233242 -0.63869935 -0.60679483 0.7856849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 728 0.010143818 0 -1 2027 0.036762547 -2 -3 2028 -0.0854968</internalNodes>
      <leafValues>0.024715986 -0.14480074 0.6917619 -0.60853666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2029 -0.00031178351 0 -1 1029 -0.003519096 -2 -3 2030 -0.07142525</internalNodes>
      <leafValues>-0.21353221 0.11638741 -0.32102075 -0.0170162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2031 -0.08330901 0 -1 2032 0.0027496894 -2 -3 2033 0.0032514366</internalNodes>
      <leafValues>0.20998652 -0.2855402 -0.004239209 -0.2591567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2034 0.037963446 0 -1 118 0.32106748 -2 -3 2035 -0.02952827</internalNodes>
      <leafValues>0.013042933 -0.17238544 -1.0 0.6951995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 -0.0018950908 0 -1 2036 -0.0012122609 -2 -3 720 -0.0007801852</internalNodes>
      <leafValues>0.09503447 -0.32577968 0.10449091 -0.03612729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0013723217 0 -1 1680 -0.00080521184 -2 -3 1601 0.004613178</internalNodes>
      <leafValues>0.04820878 -0.1230091 0.37406775 0.024130575</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1394 0.0033435603 0 -1 2037 -0.04462626 -2 -3 2038 0.04832864</internalNodes>
      <leafValues>-0.3401286 0.027398514 -0.031226613 -0.648411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2039 0.21687943 0 -1 2040 -0.008506918 -2 -3 2041 -0.009027943</internalNodes>
      <leafValues>-0.115879774 0.029332895 -0.922744 1.0</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1879961</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1075 0.003495006 0 -1 1233 0.005898314 -2 -3 2042 0.12734997</internalNodes>
      <leafValues>-0.36386228 0.03180212 -0.11561866 0.3999124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.014088009 0 -1 2043 0.024128538 -2 -3 1725 0.016966823</internalNodes>
      <leafValues>-0.11565548 0.34717476 -0.20048252 0.05068408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1700 -8.977373e-05 0 -1 2044 -0.0029627602 -2 -3 2045 0.010758764</internalNodes>
      <leafValues>0.16302112 -0.120174736 -0.25677446 0.026275191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1302 -0.011796307 0 -1 2046 0.009194046 -2 -3 1351 0.014143646</internalNodes>
      <leafValues>-0.17473675 0.24990538 -0.11657144 0.12723361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2047 -0.0027982185 0 -1 937 -0.023572717 -2 -3 2048 0.29003257</internalNodes>
      <leafValues>0.22625634 -0.01034878 -0.15341015 0.26798534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 948 -0.0070859855 0 -1 2049 0.063342124 -2 -3 2050 -0.038711183</internalNodes>
      <leafValues>-0.017590646 -0.33148104 -0.093988076 0.10134055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2051 -0.0043797493 0 -1 239 0.0017549221 -2 -3 2052 -0.0635459</internalNodes>
      <leafValues>0.12932085 -0.35953686 -0.37703836 -0.046486665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1942 -0.00086115615 0 -1 450 0.0004305896 -2 -3 1075 0.0036907117</internalNodes>
      <leafValues>-0.093498625 0.14023 -0.014870468 -0.26124543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2053 -0.15336299 0 -1 2054 -0.026708852 -2 -3 1206 0.006852379</internalNodes>
      <leafValues>-0.13576649 -0.7043082 -0.038261853 0.1196034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.004041235 0 -1 1199 0.00078464375 -2 -3 107 -0.0038356914</internalNodes>
      <leafValues>-0.15978374 0.18440305 0.09676858 -0.13565798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 -0.0351394 0 -1 10 -0.0058470145 -2 -3 2055 0.016803134</internalNodes>
      <leafValues>0.19566739 -0.44625375 0.03306657 -0.27552906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2056 0.0006899772 0 -1 1725 -0.0047074994 -2 -3 2057 -0.002613558</internalNodes>
      <leafValues>0.13137448 -0.13034247 -0.14432335 0.14763412</leafValues>
     </_>
     <_>
      <internalNodes>1 2 731 -7.751251e-05 0 -1 669 0.00048134022 -2 -3 2058 -0.00012475585</internalNodes>
      <leafValues>-0.07278431 0.10738424 0.034601767 -0.20354398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2059 -0.08064102 0 -1 2060 0.27615517 -2 -3 1676 0.0032059955</internalNodes>
      <leafValues>0.034198318 -0.41990867 0.036009926 -0.20200588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1166 -0.00037935085 0 -1 2061 -0.08620535 -2 -3 2062 0.005472219</internalNodes>
      <leafValues>-0.39246503 0.106971465 0.03385638 -0.13935378</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 0.0053887544 0 -1 2063 -0.008599654 -2 -3 1010 0.00783117</internalNodes>
      <leafValues>-0.18791749 0.013189118 0.16538781 -0.65341675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.006093788 0 -1 2064 0.0015324367 -2 -3 2065 -0.006789599</internalNodes>
      <leafValues>-0.17448793 0.18857157 0.049906794 -0.14600319</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2066 -0.05741264 0 -1 1737 0.0077347327 -2 -3 2067 0.006966966</internalNodes>
      <leafValues>-0.05502348 0.21279359 0.20419466 -0.30099022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2068 -0.0015424624 0 -1 2069 -0.077047236 -2 -3 2070 -0.0012731834</internalNodes>
      <leafValues>-0.5154734 0.10105446 0.055173576 -0.11944153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 0.0023635936 0 -1 307 -0.009383637 -2 -3 363 0.0010085334</internalNodes>
      <leafValues>0.13193968 -0.07075711 -0.12683599 0.23649274</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2071 -0.020420186 0 -1 2072 0.0021985872 -2 -3 2073 -0.010094262</internalNodes>
      <leafValues>-0.10862515 0.074716195 -0.41225943 0.12018383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 0.011490926 0 -1 2074 0.011403728 -2 -3 2075 -0.0035222052</internalNodes>
      <leafValues>-0.043254163 0.0980487 0.06699258 -0.27996773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.012866722 0 -1 1501 -0.01701412 -2 -3 2076 -0.0019271523</internalNodes>
      <leafValues>0.24217835 -0.0049530463 0.02749098 -0.6449399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 659 0.0038466116 0 -1 130 0.0032079685 -2 -3 340 -0.0050493535</internalNodes>
      <leafValues>0.02004061 -0.36992624 -0.69138265 0.0014497458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2077 -0.0023203024 0 -1 2078 0.002620798 -2 -3 617 -0.0022119011</internalNodes>
      <leafValues>-0.254733 0.063740894 0.13983312 -0.018505324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2079 0.01986136 0 -1 2080 0.15879253 -2 -3 2081 0.0057170326</internalNodes>
      <leafValues>0.0066282162 0.2547861 -0.19672191 0.12708117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2082 -0.008355164 0 -1 90 0.008070525 -2 -3 1292 -0.0052548014</internalNodes>
      <leafValues>-0.51657826 -0.05002527 0.20395552 0.0024542704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.007957968 0 -1 822 -0.006810559 -2 -3 637 -0.002514384</internalNodes>
      <leafValues>0.1921348 -0.060696326 -0.21070123 0.17986573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 884 0.008885352 0 -1 2083 -0.0032649597 -2 -3 896 0.13396865</internalNodes>
      <leafValues>0.019332662 -0.4141633 -0.46866336 0.8144157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2084 -0.041547395 0 -1 2085 0.018766757 -2 -3 2086 0.42317295</internalNodes>
      <leafValues>-0.9609803 1.0 0.014455961 -0.31849566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1164 0.10378995 0 -1 2087 0.017384557 -2 -3 2088 0.01629452</internalNodes>
      <leafValues>-0.013265695 -0.31803226 -0.010741879 0.1947165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2089 0.076363415 0 -1 1251 0.003475232 -2 -3 2090 -0.042621925</internalNodes>
      <leafValues>-0.04471997 0.10360513 -1.0 0.40565997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.00027423052 0 -1 291 0.0008166933 -2 -3 2091 -0.0026520875</internalNodes>
      <leafValues>0.088196255 -0.11823147 0.035445724 -0.21024467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2092 -0.026362803 0 -1 2093 -0.03767211 -2 -3 283 0.0040463163</internalNodes>
      <leafValues>0.34180856 -0.035349526 0.19587687 -0.5654855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2094 -0.032225706 0 -1 2095 0.028682407 -2 -3 74 -0.0037826914</internalNodes>
      <leafValues>-0.7108794 0.7770052 0.12797113 -0.022074262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2096 -0.103027865 0 -1 2097 -0.001416615 -2 -3 2033 -0.00010955015</internalNodes>
      <leafValues>-0.15999733 0.23263068 0.016230265 -0.164726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.009174884 0 -1 1099 -0.0088299075 -2 -3 2098 -0.01821991</internalNodes>
      <leafValues>-0.21122329 0.023270201 0.41714638 -0.5924626</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2099 -0.00041192528 0 -1 1550 8.598568e-05 -2 -3 2100 -8.2408835e-05</internalNodes>
      <leafValues>-0.0714915 0.17317913 0.033076856 -0.15894854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2101 -0.026888207 0 -1 2102 -0.03192935 -2 -3 729 0.00064201467</internalNodes>
      <leafValues>0.042521846 -0.24407241 -0.0478248 0.09571296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 275 0.0063036066 0 -1 2103 -0.0034064585 -2 -3 2104 0.13425863</internalNodes>
      <leafValues>0.12733114 -0.017384764 -0.3171555 0.3791672</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2105 -0.02120918 0 -1 2106 -0.042287998 -2 -3 2107 -0.022411771</internalNodes>
      <leafValues>-0.17423901 0.43875626 -0.24428682 0.0409282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2108 -7.9376514e-05 0 -1 2109 -9.5461975e-05 -2 -3 1145 0.3045099</internalNodes>
      <leafValues>0.15351255 -0.058077164 -0.040991183 -0.5526605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.010875834 0 -1 2110 0.0063124574 -2 -3 1928 -0.00841617</internalNodes>
      <leafValues>-0.022046024 -0.7528521 -1.0 0.15152912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2111 0.003374753 0 -1 2112 0.0054558385 -2 -3 2113 -0.0041006366</internalNodes>
      <leafValues>-0.10225531 0.16525657 0.14174613 -0.06821727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 0.008760594 0 -1 2114 -0.008579822 -2 -3 2115 -0.0049549383</internalNodes>
      <leafValues>0.009780143 0.39864236 0.08459359 -0.39807674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2034 0.0425505 0 -1 2116 0.15543461 -2 -3 283 -0.0011229285</internalNodes>
      <leafValues>0.00017963082 -0.5449265 -0.78814524 0.76700073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 885 -0.013113351 0 -1 2028 -0.037336994 -2 -3 2117 -0.048101876</internalNodes>
      <leafValues>-0.02751211 -0.41050312 -0.5038763 0.037339088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2118 0.056312606 0 -1 1105 0.0055850022 -2 -3 2119 -0.09476748</internalNodes>
      <leafValues>0.032875594 -0.31286559 -0.031018153 -0.51618266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.0029441835 0 -1 2120 -0.0001655672 -2 -3 2121 0.21999592</internalNodes>
      <leafValues>0.053990908 -0.11555226 -0.031220932 0.22356895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1644 0.056752224 0 -1 945 -0.000113123606 -2 -3 2122 -0.045246437</internalNodes>
      <leafValues>0.025604134 -0.12410341 -0.5832032 0.1373154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.0020564566 0 -1 2123 -0.008233959 -2 -3 1574 -0.001297543</internalNodes>
      <leafValues>-0.037140794 -0.46702173 -0.1785542 0.056897666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2124 -0.17513537 0 -1 2125 -0.01145833 -2 -3 1771 -0.003273882</internalNodes>
      <leafValues>-1.0 0.7820632 0.07885799 -0.04245881</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.004109582 0 -1 2126 0.00123053 -2 -3 2127 0.3500917</internalNodes>
      <leafValues>0.046204943 -0.079497494 -0.4563379 0.76509374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2128 0.0064632082 0 -1 2129 -0.09410793 -2 -3 2130 0.0015380026</internalNodes>
      <leafValues>-0.3205246 0.013060482 -0.88400495 0.9302009</leafValues>
     </_>
     <_>
      <internalNodes>1 2 886 0.023325508 0 -1 2131 0.0177172 -2 -3 219 -0.001167</internalNodes>
      <leafValues>-0.026730265 0.10642564 0.33119038 -0.52546066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2132 0.0013520019 0 -1 2133 0.0055344417 -2 -3 2134 0.00079259335</internalNodes>
      <leafValues>-0.090640835 0.082635425 0.22170816 -0.12723213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 978 0.007075291 0 -1 1126 0.0031593905 -2 -3 2135 0.013253633</internalNodes>
      <leafValues>-0.0386806 0.08977167 -0.30265585 0.38950798</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2136 -0.02778332 0 -1 416 0.0008729751 -2 -3 1027 -0.024214037</internalNodes>
      <leafValues>-0.0729533 0.079243906 -0.42339674 0.15559003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2137 0.003606306 0 -1 2138 0.001242291 -2 -3 682 0.0011960325</internalNodes>
      <leafValues>-0.119396284 0.046192788 0.023640512 0.30433393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1646 0.13786861 0 -1 2139 0.32880318 -2 -3 898 0.004656814</internalNodes>
      <leafValues>0.011429075 -0.15423587 0.26034677 -0.3227354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2140 -0.034744486 0 -1 2141 0.008722754 -2 -3 547 -0.021388236</internalNodes>
      <leafValues>-0.8549893 0.5505114 -0.53228366 0.011120745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 744 0.0027813944 0 -1 528 -0.0030446474 -2 -3 2142 -0.30194885</internalNodes>
      <leafValues>0.054951 -0.12110299 -0.16687937 0.102583565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.001820938 0 -1 2143 -0.0041532433 -2 -3 2144 -0.005164801</internalNodes>
      <leafValues>0.4416666 0.013677503 0.17651191 -0.049931377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.0035553058 0 -1 2145 0.0062134042 -2 -3 1937 -0.01051539</internalNodes>
      <leafValues>-0.2790686 0.3016461 0.2779876 0.007028143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2146 -0.14225638 0 -1 2147 -0.02807901 -2 -3 732 0.0030663493</internalNodes>
      <leafValues>-0.9745053 0.45502886 0.0056866514 -0.22516789</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1422392</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1216 0.18073715 0 -1 1610 -0.0013799047 -2 -3 2088 0.008681808</internalNodes>
      <leafValues>-0.13811049 -0.4206283 -0.08626851 0.4476386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2148 0.0027530529 0 -1 86 0.0048976587 -2 -3 1863 -0.00048447298</internalNodes>
      <leafValues>-0.28666526 0.07452999 0.20752408 -0.19104902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 -0.033583783 0 -1 470 -0.0059015686 -2 -3 2149 -0.036507674</internalNodes>
      <leafValues>0.3747959 -0.026832173 0.24180281 -0.10731643</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2150 0.0138111655 0 -1 1094 -0.010484969 -2 -3 2151 -0.010627519</internalNodes>
      <leafValues>0.11322007 -0.11734641 0.26440844 -0.047763593</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 -0.00094886025 0 -1 2152 0.0014510897 -2 -3 139 -0.0010885322</internalNodes>
      <leafValues>-0.0634262 0.16055791 0.058787715 -0.16915742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 -0.001340725 0 -1 2153 0.002931049 -2 -3 2154 0.5242164</internalNodes>
      <leafValues>-0.31862494 0.011556602 0.016513024 0.48189226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 815 -0.0031317575 0 -1 2155 0.03808275 -2 -3 2156 -0.16154298</internalNodes>
      <leafValues>-0.08571853 0.18279153 -0.10016939 0.07519317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 0.0017179854 0 -1 2157 -0.0074172816 -2 -3 1531 -0.00048207765</internalNodes>
      <leafValues>-0.1147033 0.20111205 0.15066695 -0.07857864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 9.16704e-05 0 -1 2158 -0.0028083439 -2 -3 2159 0.0041672653</internalNodes>
      <leafValues>0.043799598 -0.23305054 0.07177585 -0.16564313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1627 -0.0013231182 0 -1 1939 0.0032225968 -2 -3 130 0.0014362903</internalNodes>
      <leafValues>-0.27712026 0.061344232 0.06644275 -0.20565774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2160 0.040479098 0 -1 2161 0.0052325167 -2 -3 2162 -0.003504978</internalNodes>
      <leafValues>-0.0041154786 -0.28369105 -0.14325255 0.28385842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.0024870273 0 -1 2163 -0.00072422996 -2 -3 518 -0.0027125373</internalNodes>
      <leafValues>-0.0038177874 0.3607716 0.2759992 -0.08532709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 518 0.00350566 0 -1 2164 0.006102711 -2 -3 1096 -0.0058414717</internalNodes>
      <leafValues>-0.2640901 0.037349515 -0.24668835 0.09421806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2165 -9.591249e-05 0 -1 2166 -0.0006498634 -2 -3 2167 0.16774577</internalNodes>
      <leafValues>-0.09481224 0.118291646 -0.03297437 -0.38809815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 91 0.0027630674 0 -1 2168 -0.037000224 -2 -3 2169 -0.061861396</internalNodes>
      <leafValues>-0.3918926 0.031012405 0.1874101 -0.35355365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1058 -0.04127784 0 -1 2170 0.022740107 -2 -3 380 0.004016801</internalNodes>
      <leafValues>-0.23686454 0.38237703 -0.011279375 0.16675176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.0019341647 0 -1 1245 0.0018276772 -2 -3 2171 -0.096366726</internalNodes>
      <leafValues>-0.02121829 0.2442958 -0.17120565 0.037823834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2172 -0.01564179 0 -1 2027 0.046252567 -2 -3 831 -0.0029803808</internalNodes>
      <leafValues>-0.4376932 0.50003535 0.13534734 -0.020779612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 -7.8548954e-05 0 -1 211 -0.010721973 -2 -3 80 -0.011278552</internalNodes>
      <leafValues>-0.19522178 0.075755164 -0.4907535 -0.062592305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2173 0.0027022238 0 -1 1106 -0.0038268892 -2 -3 2174 -0.0018776149</internalNodes>
      <leafValues>0.031565994 -0.13550864 -0.17665397 0.18678844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1028 0.0017103481 0 -1 1174 -0.0011274066 -2 -3 2175 -0.010909896</internalNodes>
      <leafValues>-0.29837278 -0.01958413 -0.30482954 0.14511648</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.04259479 0 -1 1044 0.0020667417 -2 -3 2176 -0.014364589</internalNodes>
      <leafValues>-0.116603576 0.04576308 0.33892873 -0.009434317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2177 -0.10276073 0 -1 1809 0.008137213 -2 -3 881 -0.0049623037</internalNodes>
      <leafValues>-0.0026020673 -0.26036578 -0.7614905 0.19188729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2178 0.00016998195 0 -1 2179 -0.005344619 -2 -3 2180 -0.043644905</internalNodes>
      <leafValues>0.13744752 -0.028232612 -0.23461214 0.012878917</leafValues>
     </_>
     <_>
      <internalNodes>1 2 971 0.019187711 0 -1 197 0.39806324 -2 -3 2181 -0.008218928</internalNodes>
      <leafValues>0.010932056 0.7656861 0.40126187 -0.36749256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2182 -0.07072553 0 -1 2183 0.029951189 -2 -3 2184 0.0075616254</internalNodes>
      <leafValues>-0.4433677 0.5572676 0.021053486 -0.465182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2185 -0.007603653 0 -1 493 -0.0059129265 -2 -3 2186 0.003919782</internalNodes>
      <leafValues>0.22343284 -0.07283358 -0.10633904 0.053762406</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.015104644 0 -1 1593 -0.0026204786 -2 -3 2187 0.071762964</internalNodes>
      <leafValues>0.13331372 -0.023885133 -0.545136 0.05429058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1844 -0.045403272 0 -1 2188 0.0013609318 -2 -3 2189 0.09865825</internalNodes>
      <leafValues>-0.3352411 0.21100706 0.025138056 -0.3737521</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2190 -0.06899628 0 -1 2108 0.0014860433 -2 -3 2191 -0.58212554</internalNodes>
      <leafValues>-0.8971598 0.39615613 -0.43182465 0.011892722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 966 0.0075326515 0 -1 2192 0.00017159665 -2 -3 2193 8.482011e-05</internalNodes>
      <leafValues>-0.060836144 0.061634008 -0.6226981 0.030634133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 394 -0.010794899 0 -1 2194 -0.00027805055 -2 -3 1090 0.008539934</internalNodes>
      <leafValues>0.32495886 -0.034822047 -0.017711587 -0.43546402</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.025511373 0 -1 1064 -0.0033414685 -2 -3 2195 -0.008131022</internalNodes>
      <leafValues>0.2043273 -0.058757536 -0.35284632 0.13349065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 183 -0.0009806636 0 -1 2196 -0.017990991 -2 -3 581 -0.003673171</internalNodes>
      <leafValues>-0.099711604 0.15383485 0.27361423 -0.080373526</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2197 -0.019286592 0 -1 1625 -0.015767042 -2 -3 2198 -0.06606497</internalNodes>
      <leafValues>-0.0571592 -0.5799159 0.44153804 0.00239739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2199 -0.638655 0 -1 2200 0.06882653 -2 -3 2201 -0.029751204</internalNodes>
      <leafValues>-0.5372479 0.94913274 -0.56853634 0.013879306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1940 0.0013053018 0 -1 581 0.0037977935 -2 -3 2202 -0.04781956</internalNodes>
      <leafValues>-0.21155085 0.106966704 0.49001828 0.012530558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2203 0.036979847 0 -1 486 0.13153224 -2 -3 1023 0.087153286</internalNodes>
      <leafValues>-0.008815009 0.23014687 -0.91460705 0.8895211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.002422876 0 -1 2204 -0.004302947 -2 -3 2205 0.0045814496</internalNodes>
      <leafValues>0.027591605 -0.13428892 -0.034707323 0.30929226</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2206 -0.030080736 0 -1 2207 0.010314297 -2 -3 2208 0.0028585098</internalNodes>
      <leafValues>-0.88214874 0.23566693 0.03785352 -0.10077999</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 -0.0149879195 0 -1 2068 -0.00246301 -2 -3 2209 -8.1358805e-05</internalNodes>
      <leafValues>0.0581373 -0.61481345 0.0764077 -0.04340465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2210 -0.0021783188 0 -1 2211 -0.027242921 -2 -3 1983 0.008104972</internalNodes>
      <leafValues>0.31900886 -0.20838004 0.04002056 -0.23615079</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2212 -0.010929523 0 -1 2213 -0.12594469 -2 -3 2214 -0.26974377</internalNodes>
      <leafValues>0.75454724 -0.20652507 0.23728095 -0.00015585762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2215 0.00024255356 0 -1 1237 8.314127e-05 -2 -3 2216 -0.0016960544</internalNodes>
      <leafValues>-0.15766537 0.038387623 -0.04123029 0.12480603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2217 0.017527077 0 -1 2218 -0.14540759 -2 -3 2219 -0.006161022</internalNodes>
      <leafValues>0.4650175 0.0071100006 -0.5763485 0.013344487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 0.00068755343 0 -1 2220 0.0012522194 -2 -3 145 0.00087435293</internalNodes>
      <leafValues>-0.10793339 0.10449623 0.09993026 -0.16812949</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2221 -0.0009322112 0 -1 2222 -0.27075422 -2 -3 1911 0.012343802</internalNodes>
      <leafValues>0.00648836 0.21729463 -0.14928377 0.14195251</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2223 0.00517927 0 -1 2224 -0.011752719 -2 -3 2225 -0.07358064</internalNodes>
      <leafValues>-0.09745409 0.07742273 -0.4196097 -0.049844738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2226 -0.011603215 0 -1 2227 0.0044228164 -2 -3 275 -0.00081559544</internalNodes>
      <leafValues>-0.09438071 0.17096086 -0.21203019 -0.011374902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2132 0.0035976516 0 -1 575 0.00010266145 -2 -3 2228 0.00029978814</internalNodes>
      <leafValues>-0.10536441 0.037392735 0.029184643 0.42232862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 968 -0.00014637737 0 -1 2229 0.040059675 -2 -3 945 0.00019755733</internalNodes>
      <leafValues>0.091575935 -0.13528283 -0.2016455 0.06666037</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2230 -0.00049134786 0 -1 1237 0.0005381076 -2 -3 2034 -0.007521146</internalNodes>
      <leafValues>0.116034605 -0.109552495 0.11683352 -0.107445255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2231 -0.0046794135 0 -1 2232 -0.0019025388 -2 -3 2233 -0.18653029</internalNodes>
      <leafValues>0.09578165 -0.22129168 -0.388335 0.045148324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 714 -0.075596616 0 -1 2234 -0.08515044 -2 -3 2235 0.10253281</internalNodes>
      <leafValues>0.81932247 -0.22086039 0.037811115 -0.15763795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1392 0.0009028355 0 -1 636 -0.00043436623 -2 -3 2236 0.006670432</internalNodes>
      <leafValues>0.0858446 -0.09745906 0.009842616 0.26106218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 945 0.001023876 0 -1 70 0.0007579644 -2 -3 2237 0.011758242</internalNodes>
      <leafValues>0.050888173 -0.15178184 -0.38984382 0.0105325505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2238 0.00035009993 0 -1 1922 -0.0053343102 -2 -3 2239 -4.3708096e-05</internalNodes>
      <leafValues>-0.17037119 0.0028572904 0.15389663 -0.1119003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1459 -0.007782189 0 -1 2240 -0.009992993 -2 -3 759 0.010497504</internalNodes>
      <leafValues>0.38282758 0.03171417 -0.08798496 0.07867461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2241 -0.03760605 0 -1 2242 -0.0401783 -2 -3 2243 0.022083253</internalNodes>
      <leafValues>0.20510462 -0.51687694 -0.025842665 0.09955309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2244 -0.004857422 0 -1 91 0.00035185178 -2 -3 920 -0.0010319082</internalNodes>
      <leafValues>0.12417765 -0.3065502 -0.44560486 -0.017700348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2245 -0.0005254541 0 -1 219 0.009582389 -2 -3 1533 -0.0010908735</internalNodes>
      <leafValues>0.009598655 -0.46361652 0.8382681 -0.86231637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1635 -0.0064244536 0 -1 2246 0.00526564 -2 -3 1101 -9.7732496e-05</internalNodes>
      <leafValues>0.16583419 -0.1912398 0.029655477 -0.12457974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 604 0.017289309 0 -1 2247 0.013609597 -2 -3 2248 -0.00013292313</internalNodes>
      <leafValues>0.039481144 -0.5113348 0.010286224 -0.2536865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2249 0.008904304 0 -1 2250 -0.009794443 -2 -3 1761 0.011373583</internalNodes>
      <leafValues>-0.10934722 0.023582967 0.01865872 0.59338427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2251 -0.096582815 0 -1 2252 -0.0016760591 -2 -3 2253 -0.22222294</internalNodes>
      <leafValues>-0.88549453 -0.12757811 -0.7498923 0.013545477</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>65</maxWeakCount>
    <stageThreshold>-1.1663079</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 2182 -0.006351161 0 -1 42 -0.004850521 -2 -3 1963 -0.0037182136</internalNodes>
      <leafValues>0.27980387 -0.15276477 0.12068965 -0.37941238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2144 0.012504526 0 -1 2254 0.0046622055 -2 -3 207 0.021367276</internalNodes>
      <leafValues>-0.22817627 -0.034972038 -0.031910308 0.34613004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 -0.0037387924 0 -1 1372 -0.0013744251 -2 -3 2255 -0.000791276</internalNodes>
      <leafValues>-0.21768449 0.20907965 -0.002508676 -0.19794935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2256 -0.002403006 0 -1 1534 -0.00037819613 -2 -3 339 -0.0006688589</internalNodes>
      <leafValues>0.16996771 -0.13255061 0.02244712 -0.21644582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2257 -0.013061321 0 -1 705 0.00017724914 -2 -3 1963 0.00031987918</internalNodes>
      <leafValues>0.32342365 -0.18580407 -0.1051385 0.08126438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2258 0.00041957895 0 -1 1221 -0.059338883 -2 -3 786 0.3172262</internalNodes>
      <leafValues>-0.21683575 0.010065419 0.0078116446 0.26325926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 543 -0.003266173 0 -1 2259 0.010347753 -2 -3 2260 -0.009382998</internalNodes>
      <leafValues>-0.46468925 0.06539108 -0.21642537 0.046341714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1695 -0.035011865 0 -1 2261 0.008112449 -2 -3 2262 0.0075698886</internalNodes>
      <leafValues>-0.5287637 -0.085640766 0.077770986 -0.092640676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2263 -0.12997106 0 -1 2264 0.048694264 -2 -3 1082 -0.008562464</internalNodes>
      <leafValues>0.29991126 -0.46768615 0.04131578 -0.12006574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2265 0.0021344034 0 -1 2266 0.000987144 -2 -3 2267 0.042945262</internalNodes>
      <leafValues>0.06090058 -0.16675103 -0.0706462 -0.47774434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 676 0.00823891 0 -1 2268 0.0012827001 -2 -3 2269 -0.016855221</internalNodes>
      <leafValues>-0.117883354 0.062197592 0.21848837 -0.08858176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2083 -0.01733138 0 -1 590 0.017335113 -2 -3 69 -0.0014541473</internalNodes>
      <leafValues>-0.11721684 0.32466134 -0.2627929 0.09124796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1816 0.008895231 0 -1 2109 -0.0045674997 -2 -3 2270 -0.020318713</internalNodes>
      <leafValues>-0.26810935 -0.01334067 -0.1843562 0.19959372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 0.012169357 0 -1 1422 -0.005989881 -2 -3 404 0.00054958195</internalNodes>
      <leafValues>-0.38546082 -0.019396095 -0.14408936 0.23698376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 0.0017673734 0 -1 74 -0.0011765244 -2 -3 2271 -0.007764024</internalNodes>
      <leafValues>0.07147218 -0.11269965 -0.5626763 0.1450774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2272 -0.021446932 0 -1 1992 0.0502195 -2 -3 2070 -0.0012069755</internalNodes>
      <leafValues>-0.7524042 0.0027071936 0.07537263 -0.048741788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 -0.098497584 0 -1 2273 -0.08580594 -2 -3 1623 -0.102981254</internalNodes>
      <leafValues>-0.44891036 0.10702176 -0.30847588 0.024993375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.009821673 0 -1 278 0.005045841 -2 -3 2274 0.0023548875</internalNodes>
      <leafValues>0.44524232 -0.6694145 0.0076140226 -0.19438404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1416 9.055236e-05 0 -1 2275 0.0045721103 -2 -3 264 -0.0022621974</internalNodes>
      <leafValues>-0.149605 0.070058115 -0.15696019 0.103235655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2276 -0.012348923 0 -1 2277 -0.019363515 -2 -3 219 -7.622445e-05</internalNodes>
      <leafValues>0.26924345 0.010106394 0.052751586 -0.13422535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 0.001087954 0 -1 509 -0.001378842 -2 -3 2278 -0.06497985</internalNodes>
      <leafValues>0.08133197 -0.15214348 0.014924611 0.27994016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2279 -9.138332e-05 0 -1 2280 -0.012244806 -2 -3 285 0.00018512431</internalNodes>
      <leafValues>-0.037002247 0.13234192 -0.17503121 0.029339062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.002227156 0 -1 94 0.047466613 -2 -3 1774 0.0135319065</internalNodes>
      <leafValues>-0.32585993 0.48364896 -0.003214618 0.20699476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2281 0.019182552 0 -1 2282 -0.017892083 -2 -3 2283 0.033885986</internalNodes>
      <leafValues>0.23022862 -0.008398817 -0.68599075 0.27984866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2284 -0.0054783057 0 -1 2285 -0.0104059465 -2 -3 1836 -0.0011035469</internalNodes>
      <leafValues>0.7578807 -0.44960654 -0.13436261 0.032777425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0062561044 0 -1 2286 -0.0020123443 -2 -3 2287 -0.0670605</internalNodes>
      <leafValues>-0.16417071 0.2356088 0.1932688 -0.05058242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 997 -0.006446077 0 -1 2288 -0.05558052 -2 -3 2289 -0.022767019</internalNodes>
      <leafValues>0.12117831 -0.27554 -0.39683107 0.033522397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1501 0.011077356 0 -1 2290 0.020619174 -2 -3 2291 -0.0015646953</internalNodes>
      <leafValues>0.01451452 -0.1907807 -0.25641456 0.13752207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2173 -0.0026588296 0 -1 219 -0.00057013344 -2 -3 640 -0.001453812</internalNodes>
      <leafValues>-0.23040698 0.16067171 -0.23953047 0.003857588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1292 0.0034435897 0 -1 2292 -0.0046508573 -2 -3 2293 -0.00044862012</internalNodes>
      <leafValues>0.07727251 -0.07791566 -0.1547542 0.1813178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2294 0.01453477 0 -1 1072 -0.0059499666 -2 -3 2295 -0.019263186</internalNodes>
      <leafValues>0.07387861 -0.0602796 -0.80958563 0.2682177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2296 0.0048324456 0 -1 2297 0.002791059 -2 -3 2298 0.1425721</internalNodes>
      <leafValues>-0.09694512 0.1485063 0.014140059 0.3645498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2299 0.017066136 0 -1 1133 0.009118099 -2 -3 2300 0.043522976</internalNodes>
      <leafValues>0.034084845 -0.3094237 -0.30407986 0.18662597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 0.17747097 0 -1 571 -0.0059826924 -2 -3 323 0.22838683</internalNodes>
      <leafValues>0.076916955 -0.04331554 0.42459452 -0.43054214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2301 -0.034256663 0 -1 2302 9.443691e-05 -2 -3 2303 -0.006518225</internalNodes>
      <leafValues>0.35449752 -0.35268426 -0.23338857 0.0075896583</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2304 0.019937083 0 -1 2305 0.01413015 -2 -3 1550 -0.00024905274</internalNodes>
      <leafValues>0.010579361 -0.21015805 -0.14376682 0.14692666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1134 -0.01473623 0 -1 2306 -0.2807944 -2 -3 1933 -0.033353437</internalNodes>
      <leafValues>1.0 -0.15218233 0.16994008 0.00018253141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0054593896 0 -1 1122 0.012578694 -2 -3 1601 0.009417186</internalNodes>
      <leafValues>-0.038690582 0.26155984 0.58631706 0.093458004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1788 0.0064012697 0 -1 2307 -0.04261654 -2 -3 2308 -0.11840365</internalNodes>
      <leafValues>0.3842044 -0.001704743 0.7433015 -0.8106324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0023667985 0 -1 2138 0.00051729876 -2 -3 2309 -0.3208862</internalNodes>
      <leafValues>-0.052753508 0.08202618 0.55304646 -0.20385979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 923 -0.0039859214 0 -1 2310 -0.06655772 -2 -3 309 0.08293782</internalNodes>
      <leafValues>0.23515907 -0.37776166 0.02146856 -0.49641246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 -0.0019111712 0 -1 137 -0.0016367093 -2 -3 702 -0.0011739524</internalNodes>
      <leafValues>-0.19909209 0.0832304 0.117262155 -0.11944236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.0012215658 0 -1 2311 -0.09347014 -2 -3 2312 -0.0055650226</internalNodes>
      <leafValues>-0.10462163 0.2864141 0.10778065 -0.07209571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 738 0.103109315 0 -1 268 -0.006032993 -2 -3 2313 0.13622558</internalNodes>
      <leafValues>-0.3954959 0.00020706034 0.43282533 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2314 -0.008925219 0 -1 1898 -0.0012431025 -2 -3 2315 0.010612179</internalNodes>
      <leafValues>-0.009678358 -0.3614359 0.007819796 0.24079002</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2316 0.029210351 0 -1 394 0.00881828 -2 -3 2317 0.08331972</internalNodes>
      <leafValues>-0.02393927 0.11878448 -0.77889615 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2318 -0.016839618 0 -1 2319 -0.0021008009 -2 -3 442 0.0015692698</internalNodes>
      <leafValues>0.08699461 -0.114132725 -0.10956919 0.14753743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 -0.0030858093 0 -1 2320 -0.0032655108 -2 -3 2321 -0.034225136</internalNodes>
      <leafValues>-0.22730829 0.023430219 -0.72585815 0.024080437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 836 -0.029405044 0 -1 2322 -0.11646351 -2 -3 2323 -0.0025424552</internalNodes>
      <leafValues>0.45237893 -0.55398667 0.0713811 -0.042261004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2165 -0.003364718 0 -1 259 -0.0042054793 -2 -3 961 0.00376763</internalNodes>
      <leafValues>0.14332747 -0.20120847 0.046142247 -0.28514102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2324 0.03619021 0 -1 144 0.083814085 -2 -3 1542 0.0010523738</internalNodes>
      <leafValues>-0.018109534 -0.4239589 -0.06772517 0.2400144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2325 -0.21480942 0 -1 636 -0.0036852001 -2 -3 1096 -0.012064145</internalNodes>
      <leafValues>0.61115044 0.057630386 -0.3882572 -0.0047431565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2326 -0.027293086 0 -1 2327 0.016349023 -2 -3 2328 -0.03660883</internalNodes>
      <leafValues>-0.08830463 0.044790763 -0.6459055 0.6052019</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1616 -0.0034478456 0 -1 2329 0.049102105 -2 -3 52 -0.00028035603</internalNodes>
      <leafValues>0.063586585 0.51060367 0.06252188 -0.06668104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2330 0.0014081304 0 -1 2331 0.0013206387 -2 -3 2332 0.05759022</internalNodes>
      <leafValues>0.043417748 -0.113298446 0.16090874 -0.23825507</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2333 0.032788996 0 -1 2334 -0.0004431327 -2 -3 2335 -0.020912603</internalNodes>
      <leafValues>0.024614487 -0.12030227 -0.5966664 0.12898886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2336 0.002712941 0 -1 52 -7.631644e-05 -2 -3 2337 -0.0036481116</internalNodes>
      <leafValues>0.11931164 -0.025476914 0.07772882 -0.19251725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2338 0.109969735 0 -1 2339 0.12706709 -2 -3 2340 0.0056500128</internalNodes>
      <leafValues>-0.019570159 -0.57573044 -0.007086149 0.3078564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2341 0.085580125 0 -1 1782 -0.0054870704 -2 -3 2342 -0.0038795215</internalNodes>
      <leafValues>-0.13243812 0.026086753 0.9138034 -0.9328967</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2343 9.139738e-05 0 -1 2344 -0.023838734 -2 -3 2345 -0.01603194</internalNodes>
      <leafValues>0.09548062 -0.12064371 0.23568974 0.0013756799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1394 0.006784855 0 -1 2092 -0.033916168 -2 -3 2346 -0.2336306</internalNodes>
      <leafValues>-0.023844656 0.1082022 1.0 -0.76298183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 -0.02420201 0 -1 2347 0.0005745201 -2 -3 2348 0.032609683</internalNodes>
      <leafValues>-0.028005762 0.5672982 -0.04057633 0.103032686</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 -0.0024230625 0 -1 2349 -0.144151 -2 -3 2350 0.17723362</internalNodes>
      <leafValues>0.30115873 -0.044295143 -0.038951155 0.21353374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2351 -0.02292185 0 -1 1901 0.0158091 -2 -3 31 0.0063263047</internalNodes>
      <leafValues>-0.18964328 0.27694923 0.038948815 -0.52193916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1924 -0.001110579 0 -1 2352 0.0055608386 -2 -3 2353 0.0005662038</internalNodes>
      <leafValues>0.010151992 0.26111326 -0.15316327 0.018730372</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>2 2 10 8 -1.0</_>
     <_>2 6 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 1 -1.0</_>
     <_>5 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 1 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 4 -1.0</_>
     <_>0 1 3 2 2.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 5 4 -1.0</_>
     <_>5 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 2 -1.0</_>
     <_>7 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 2 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 7 4 -1.0</_>
     <_>2 6 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 6 -1.0</_>
     <_>9 0 2 3 2.0</_>
     <_>11 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 4 -1.0</_>
     <_>2 7 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 4 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 12 -1.0</_>
     <_>6 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 5 -1.0</_>
     <_>5 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 5 -1.0</_>
     <_>1 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 1 2 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 10 2 -1.0</_>
     <_>1 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 10 -1.0</_>
     <_>4 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 3 3 -1.0</_>
     <_>9 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>9 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 8 -1.0</_>
     <_>2 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 8 -1.0</_>
     <_>10 0 2 4 2.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 3 2 -1.0</_>
     <_>5 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 4 -1.0</_>
     <_>4 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 1 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 1 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 10 -1.0</_>
     <_>0 7 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 7 -1.0</_>
     <_>12 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 4 -1.0</_>
     <_>6 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 8 2 -1.0</_>
     <_>2 12 4 1 2.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 2 -1.0</_>
     <_>8 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 2 -1.0</_>
     <_>2 5 2 1 2.0</_>
     <_>4 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1.0</_>
     <_>4 3 1 1 2.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 3 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 6 -1.0</_>
     <_>2 6 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 2 -1.0</_>
     <_>1 7 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 12 4 -1.0</_>
     <_>1 12 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 10 -1.0</_>
     <_>3 6 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 4 -1.0</_>
     <_>8 1 3 2 2.0</_>
     <_>11 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 5 -1.0</_>
     <_>6 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 3 4 -1.0</_>
     <_>3 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 3 6 -1.0</_>
     <_>5 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 2 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 12 -1.0</_>
     <_>1 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 2 -1.0</_>
     <_>2 6 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 5 -1.0</_>
     <_>7 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>13 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 2 -1.0</_>
     <_>7 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 7 2 -1.0</_>
     <_>2 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 2 -1.0</_>
     <_>5 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>2 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>4 9 1 1 2.0</_>
     <_>5 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 3 -1.0</_>
     <_>3 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 1 -1.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>8 2 1 2 2.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 4 -1.0</_>
     <_>5 3 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 4 -1.0</_>
     <_>5 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 6 -1.0</_>
     <_>5 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 4 -1.0</_>
     <_>4 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 4 -1.0</_>
     <_>5 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 1 -1.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 9 6 -1.0</_>
     <_>3 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 11 10 -1.0</_>
     <_>2 8 11 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 10 6 -1.0</_>
     <_>1 7 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 2 -1.0</_>
     <_>9 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 8 -1.0</_>
     <_>11 0 1 4 2.0</_>
     <_>12 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>3 7 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>7 0 1 1 2.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 7 2 -1.0</_>
     <_>6 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 2 -1.0</_>
     <_>4 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>10 12 2 1 2.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>6 8 1 3 2.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 2 -1.0</_>
     <_>0 1 7 1 2.0</_>
     <_>7 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 4 -1.0</_>
     <_>6 8 2 2 2.0</_>
     <_>8 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 12 -1.0</_>
     <_>13 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 9 2 -1.0</_>
     <_>0 12 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 1 4 -1.0</_>
     <_>9 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>10 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 3 -1.0</_>
     <_>7 11 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>5 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 6 -1.0</_>
     <_>4 1 1 3 2.0</_>
     <_>5 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 10 -1.0</_>
     <_>11 4 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 12 -1.0</_>
     <_>12 2 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 12 -1.0</_>
     <_>5 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 10 -1.0</_>
     <_>7 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 4 -1.0</_>
     <_>6 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 2 -1.0</_>
     <_>2 0 6 1 2.0</_>
     <_>8 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 5 -1.0</_>
     <_>6 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 2 -1.0</_>
     <_>8 4 2 1 2.0</_>
     <_>10 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 2 -1.0</_>
     <_>7 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 2 -1.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 4 -1.0</_>
     <_>4 4 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 2 -1.0</_>
     <_>0 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 3 -1.0</_>
     <_>6 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 1 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 5 -1.0</_>
     <_>8 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 1 -1.0</_>
     <_>6 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 4 -1.0</_>
     <_>10 0 2 2 2.0</_>
     <_>12 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>2 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 8 1 -1.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 10 -1.0</_>
     <_>5 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 12 -1.0</_>
     <_>7 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 3 -1.0</_>
     <_>11 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 1 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 3 -1.0</_>
     <_>13 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 12 -1.0</_>
     <_>5 2 1 6 2.0</_>
     <_>6 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 5 -1.0</_>
     <_>9 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 1 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 10 -1.0</_>
     <_>1 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.0</_>
     <_>4 8 1 2 2.0</_>
     <_>5 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 6 -1.0</_>
     <_>4 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 5 -1.0</_>
     <_>5 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 4 -1.0</_>
     <_>7 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 4 1 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 1 -1.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 12 -1.0</_>
     <_>2 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>0 1 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 11 2 -1.0</_>
     <_>3 3 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 5 4 -1.0</_>
     <_>4 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>5 0 1 1 2.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 2 -1.0</_>
     <_>2 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 12 -1.0</_>
     <_>2 2 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 1 -1.0</_>
     <_>10 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.0</_>
     <_>12 0 1 7 2.0</_>
     <_>13 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 4 -1.0</_>
     <_>3 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 11 -1.0</_>
     <_>2 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 3 -1.0</_>
     <_>5 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 2 -1.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 3 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 1 4 -1.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 1 -1.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 4 -1.0</_>
     <_>0 0 7 2 2.0</_>
     <_>7 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 1 -1.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 1 2 -1.0</_>
     <_>0 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 6 -1.0</_>
     <_>12 5 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 6 -1.0</_>
     <_>5 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 5 2 -1.0</_>
     <_>6 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 2 -1.0</_>
     <_>4 11 5 1 2.0</_>
     <_>9 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>1 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 2 -1.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 2 -1.0</_>
     <_>10 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 2 -1.0</_>
     <_>0 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 4 -1.0</_>
     <_>0 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 8 -1.0</_>
     <_>3 2 1 4 2.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 5 2 -1.0</_>
     <_>2 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 2 -1.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 2 -1.0</_>
     <_>11 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 2 -1.0</_>
     <_>0 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 2 -1.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 4 -1.0</_>
     <_>9 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 9 8 -1.0</_>
     <_>4 8 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 1 -1.0</_>
     <_>12 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 2 -1.0</_>
     <_>7 7 1 1 2.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 3 -1.0</_>
     <_>6 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>9 4 1 3 2.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>5 2 1 1 2.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 1 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 2 -1.0</_>
     <_>0 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 8 -1.0</_>
     <_>12 4 1 4 2.0</_>
     <_>13 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 4 -1.0</_>
     <_>7 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 6 1 -1.0</_>
     <_>8 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 12 -1.0</_>
     <_>7 2 2 6 2.0</_>
     <_>9 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 2 -1.0</_>
     <_>8 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 2 -1.0</_>
     <_>2 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 8 -1.0</_>
     <_>4 0 1 4 2.0</_>
     <_>5 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 4 -1.0</_>
     <_>8 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 4 -1.0</_>
     <_>4 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 7 -1.0</_>
     <_>9 0 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 11 2 -1.0</_>
     <_>3 8 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>0 8 1 3 2.0</_>
     <_>1 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 6 -1.0</_>
     <_>1 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>0 11 1 1 2.0</_>
     <_>1 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 4 -1.0</_>
     <_>7 7 1 2 2.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 6 -1.0</_>
     <_>2 3 3 3 2.0</_>
     <_>5 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 4 -1.0</_>
     <_>6 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>5 3 1 3 2.0</_>
     <_>6 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 4 -1.0</_>
     <_>2 10 3 2 2.0</_>
     <_>5 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 6 -1.0</_>
     <_>3 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 3 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 1 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>10 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 2 -1.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 12 -1.0</_>
     <_>4 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 4 -1.0</_>
     <_>0 7 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 4 -1.0</_>
     <_>1 1 2 2 2.0</_>
     <_>3 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 1 -1.0</_>
     <_>5 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 3 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 14 -1.0</_>
     <_>1 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 1 -1.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 7 10 -1.0</_>
     <_>3 6 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 6 -1.0</_>
     <_>7 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 1 4 -1.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 2 -1.0</_>
     <_>3 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 10 -1.0</_>
     <_>5 8 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 2 -1.0</_>
     <_>2 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 6 -1.0</_>
     <_>4 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 11 2 -1.0</_>
     <_>3 9 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>8 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 6 -1.0</_>
     <_>0 0 1 3 2.0</_>
     <_>1 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 2 -1.0</_>
     <_>0 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 3 4 -1.0</_>
     <_>4 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 2 -1.0</_>
     <_>6 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 14 -1.0</_>
     <_>5 0 5 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 10 3 -1.0</_>
     <_>5 11 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 3 -1.0</_>
     <_>1 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 1 4 -1.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 10 -1.0</_>
     <_>3 3 4 5 2.0</_>
     <_>7 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 4 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 6 -1.0</_>
     <_>11 0 1 3 2.0</_>
     <_>12 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 6 -1.0</_>
     <_>9 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 8 -1.0</_>
     <_>5 0 1 4 2.0</_>
     <_>6 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 4 -1.0</_>
     <_>3 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 8 -1.0</_>
     <_>5 2 1 4 2.0</_>
     <_>6 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 10 -1.0</_>
     <_>9 2 2 5 2.0</_>
     <_>11 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 2 -1.0</_>
     <_>5 3 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 1 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 4 -1.0</_>
     <_>10 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 10 -1.0</_>
     <_>7 2 1 5 2.0</_>
     <_>8 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 1 -1.0</_>
     <_>7 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 4 -1.0</_>
     <_>9 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 3 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 7 2 -1.0</_>
     <_>2 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 6 2 -1.0</_>
     <_>2 12 3 1 2.0</_>
     <_>5 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 2 -1.0</_>
     <_>3 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 5 2 -1.0</_>
     <_>1 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 2 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 4 -1.0</_>
     <_>2 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 1 6 -1.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 9 -1.0</_>
     <_>12 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 12 -1.0</_>
     <_>0 2 2 6 2.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 4 -1.0</_>
     <_>5 3 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 5 2 -1.0</_>
     <_>1 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 4 -1.0</_>
     <_>3 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 4 -1.0</_>
     <_>3 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 3 -1.0</_>
     <_>6 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 6 -1.0</_>
     <_>3 0 5 3 2.0</_>
     <_>8 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 7 -1.0</_>
     <_>7 0 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 1 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1.0</_>
     <_>8 4 1 3 2.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>6 1 1 1 2.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 4 -1.0</_>
     <_>2 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 7 6 -1.0</_>
     <_>3 9 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 13 -1.0</_>
     <_>9 0 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 1 -1.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 6 -1.0</_>
     <_>11 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>0 12 2 1 2.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 1 -1.0</_>
     <_>1 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 3 -1.0</_>
     <_>9 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 3 2 -1.0</_>
     <_>7 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 2 -1.0</_>
     <_>11 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 8 -1.0</_>
     <_>9 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 2 -1.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 2 -1.0</_>
     <_>13 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 5 -1.0</_>
     <_>12 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 1 -1.0</_>
     <_>1 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 2 -1.0</_>
     <_>13 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 2 -1.0</_>
     <_>3 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 2 -1.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 10 2 -1.0</_>
     <_>4 12 5 1 2.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>2 5 1 1 2.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 4 -1.0</_>
     <_>2 10 2 2 2.0</_>
     <_>4 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 2 -1.0</_>
     <_>8 8 1 1 2.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 2 -1.0</_>
     <_>1 3 2 1 2.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 5 -1.0</_>
     <_>3 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>0 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 3 -1.0</_>
     <_>6 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>8 0 1 1 2.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 13 2 -1.0</_>
     <_>0 12 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 2 -1.0</_>
     <_>11 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.0</_>
     <_>5 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 2 -1.0</_>
     <_>6 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 6 -1.0</_>
     <_>6 5 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 11 -1.0</_>
     <_>5 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 6 -1.0</_>
     <_>0 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>9 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 2 -1.0</_>
     <_>5 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 6 -1.0</_>
     <_>4 8 1 3 2.0</_>
     <_>5 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 8 -1.0</_>
     <_>1 5 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 14 -1.0</_>
     <_>8 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 1 -1.0</_>
     <_>4 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 8 -1.0</_>
     <_>3 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 10 -1.0</_>
     <_>4 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 4 -1.0</_>
     <_>1 4 1 2 2.0</_>
     <_>2 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 2 -1.0</_>
     <_>1 5 5 1 2.0</_>
     <_>6 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 4 -1.0</_>
     <_>7 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 2 -1.0</_>
     <_>7 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 6 -1.0</_>
     <_>4 0 1 3 2.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 2 -1.0</_>
     <_>9 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 2 -1.0</_>
     <_>2 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 1 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 2 -1.0</_>
     <_>3 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 6 1 -1.0</_>
     <_>7 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 3 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 9 2 -1.0</_>
     <_>5 13 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 6 -1.0</_>
     <_>10 0 1 3 2.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 4 -1.0</_>
     <_>0 10 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 6 -1.0</_>
     <_>3 7 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 12 -1.0</_>
     <_>3 7 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 1 4 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 7 -1.0</_>
     <_>9 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1.0</_>
     <_>7 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 1 -1.0</_>
     <_>4 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 10 -1.0</_>
     <_>2 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>5 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 8 4 -1.0</_>
     <_>5 10 4 2 2.0</_>
     <_>9 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 12 -1.0</_>
     <_>7 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 3 -1.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>5 1 1 2 2.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 10 -1.0</_>
     <_>5 1 1 5 2.0</_>
     <_>6 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 12 -1.0</_>
     <_>2 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 6 -1.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 7 -1.0</_>
     <_>9 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 10 -1.0</_>
     <_>4 1 1 5 2.0</_>
     <_>5 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 4 -1.0</_>
     <_>6 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 4 -1.0</_>
     <_>4 3 5 2 2.0</_>
     <_>9 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 4 -1.0</_>
     <_>1 0 2 2 2.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 3 -1.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 2 -1.0</_>
     <_>3 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 8 -1.0</_>
     <_>3 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 2 -1.0</_>
     <_>2 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 12 12 -1.0</_>
     <_>1 2 6 6 2.0</_>
     <_>7 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 6 -1.0</_>
     <_>0 1 6 3 2.0</_>
     <_>6 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 2 -1.0</_>
     <_>2 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 6 -1.0</_>
     <_>1 8 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>1 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 4 -1.0</_>
     <_>1 0 1 2 2.0</_>
     <_>2 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>0 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 13 -1.0</_>
     <_>1 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 4 -1.0</_>
     <_>10 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 2 -1.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 7 -1.0</_>
     <_>1 5 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 2 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 6 -1.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 10 -1.0</_>
     <_>7 0 2 5 2.0</_>
     <_>9 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 10 1 -1.0</_>
     <_>6 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 7 -1.0</_>
     <_>7 7 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 2 -1.0</_>
     <_>10 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 8 -1.0</_>
     <_>12 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 2 -1.0</_>
     <_>11 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1.0</_>
     <_>10 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 9 -1.0</_>
     <_>13 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 5 3 -1.0</_>
     <_>0 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 4 -1.0</_>
     <_>0 10 1 2 2.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 1 -1.0</_>
     <_>4 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 2 -1.0</_>
     <_>6 11 3 1 2.0</_>
     <_>9 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 7 -1.0</_>
     <_>4 0 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 3 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 14 -1.0</_>
     <_>6 0 1 7 2.0</_>
     <_>7 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 4 -1.0</_>
     <_>6 0 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 6 -1.0</_>
     <_>0 0 7 3 2.0</_>
     <_>7 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 4 -1.0</_>
     <_>1 7 1 2 2.0</_>
     <_>2 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 3 -1.0</_>
     <_>4 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 4 -1.0</_>
     <_>0 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 8 2 -1.0</_>
     <_>4 7 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>12 0 1 3 2.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 4 -1.0</_>
     <_>0 5 1 2 2.0</_>
     <_>1 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 2 -1.0</_>
     <_>0 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
     <_>1 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 11 6 -1.0</_>
     <_>2 8 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 9 14 -1.0</_>
     <_>7 0 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 3 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 2 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 4 -1.0</_>
     <_>7 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 3 -1.0</_>
     <_>8 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 8 3 -1.0</_>
     <_>10 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 2 -1.0</_>
     <_>4 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 1 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 6 -1.0</_>
     <_>6 8 2 3 2.0</_>
     <_>8 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 4 -1.0</_>
     <_>3 9 2 2 2.0</_>
     <_>5 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 2 -1.0</_>
     <_>9 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 10 2 -1.0</_>
     <_>0 12 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>9 3 1 3 2.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>2 12 1 1 2.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 6 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 4 -1.0</_>
     <_>7 10 1 2 2.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 6 -1.0</_>
     <_>2 4 2 3 2.0</_>
     <_>4 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 4 -1.0</_>
     <_>3 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 3 -1.0</_>
     <_>8 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 1 -1.0</_>
     <_>5 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 6 -1.0</_>
     <_>0 6 7 3 2.0</_>
     <_>7 9 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 1 -1.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 6 -1.0</_>
     <_>3 1 5 3 2.0</_>
     <_>8 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>10 0 2 3 2.0</_>
     <_>12 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 1 -1.0</_>
     <_>9 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 4 -1.0</_>
     <_>0 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>0 2 1 6 2.0</_>
     <_>1 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 2 -1.0</_>
     <_>10 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 4 -1.0</_>
     <_>4 8 2 2 2.0</_>
     <_>6 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 4 -1.0</_>
     <_>0 6 2 2 2.0</_>
     <_>2 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 2 -1.0</_>
     <_>10 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 3 -1.0</_>
     <_>8 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>3 0 1 1 2.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 4 -1.0</_>
     <_>6 6 1 2 2.0</_>
     <_>7 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1.0</_>
     <_>0 1 2 4 2.0</_>
     <_>2 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 5 -1.0</_>
     <_>8 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 12 -1.0</_>
     <_>6 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 3 -1.0</_>
     <_>6 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 5 -1.0</_>
     <_>4 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 8 -1.0</_>
     <_>7 2 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 4 -1.0</_>
     <_>8 1 2 2 2.0</_>
     <_>10 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 2 -1.0</_>
     <_>6 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 2 -1.0</_>
     <_>12 5 1 1 2.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 6 -1.0</_>
     <_>8 3 1 3 2.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 7 -1.0</_>
     <_>4 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 3 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 5 8 -1.0</_>
     <_>9 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 6 -1.0</_>
     <_>9 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.0</_>
     <_>3 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 2 -1.0</_>
     <_>12 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
     <_>11 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 12 -1.0</_>
     <_>6 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 1 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>7 4 1 2 2.0</_>
     <_>8 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 2 -1.0</_>
     <_>2 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 6 -1.0</_>
     <_>6 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 2 -1.0</_>
     <_>8 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 14 -1.0</_>
     <_>13 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 5 10 -1.0</_>
     <_>6 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 3 -1.0</_>
     <_>2 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 6 -1.0</_>
     <_>3 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>6 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 4 -1.0</_>
     <_>9 1 2 2 2.0</_>
     <_>11 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>0 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 10 2 -1.0</_>
     <_>9 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>7 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 4 -1.0</_>
     <_>8 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 1 2 -1.0</_>
     <_>7 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 2 -1.0</_>
     <_>6 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 2 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>3 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 1 -1.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 14 -1.0</_>
     <_>5 0 1 7 2.0</_>
     <_>6 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 9 -1.0</_>
     <_>4 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 4 -1.0</_>
     <_>7 8 1 2 2.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 4 -1.0</_>
     <_>6 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 3 4 -1.0</_>
     <_>7 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 6 -1.0</_>
     <_>7 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 5 -1.0</_>
     <_>5 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>7 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 10 -1.0</_>
     <_>8 6 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 3 -1.0</_>
     <_>7 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 8 -1.0</_>
     <_>3 3 4 4 2.0</_>
     <_>7 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>5 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 12 -1.0</_>
     <_>4 2 1 6 2.0</_>
     <_>5 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>2 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 2 -1.0</_>
     <_>4 2 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 13 -1.0</_>
     <_>1 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 6 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 4 -1.0</_>
     <_>3 6 1 2 2.0</_>
     <_>4 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 3 -1.0</_>
     <_>4 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 2 -1.0</_>
     <_>5 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 2 -1.0</_>
     <_>7 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>12 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 1 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 2 2 -1.0</_>
     <_>6 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 1 -1.0</_>
     <_>7 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>12 11 1 1 2.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 8 -1.0</_>
     <_>3 5 2 4 2.0</_>
     <_>5 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 6 -1.0</_>
     <_>13 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 1 -1.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>3 1 1 1 2.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 1 6 -1.0</_>
     <_>1 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>6 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 4 1 -1.0</_>
     <_>4 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 3 -1.0</_>
     <_>8 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 12 -1.0</_>
     <_>6 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 8 -1.0</_>
     <_>10 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 13 2 -1.0</_>
     <_>1 13 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 2 -1.0</_>
     <_>9 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 4 -1.0</_>
     <_>4 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 4 -1.0</_>
     <_>0 10 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 8 -1.0</_>
     <_>4 3 4 4 2.0</_>
     <_>8 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 1 -1.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 2 -1.0</_>
     <_>8 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 1 -1.0</_>
     <_>11 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 2 -1.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 9 -1.0</_>
     <_>9 5 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 2 -1.0</_>
     <_>10 4 2 1 2.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 2 -1.0</_>
     <_>12 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 2 -1.0</_>
     <_>11 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 9 1 -1.0</_>
     <_>4 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 5 -1.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 4 -1.0</_>
     <_>8 1 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 12 -1.0</_>
     <_>5 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 2 -1.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 6 -1.0</_>
     <_>7 4 1 3 2.0</_>
     <_>8 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 2 -1.0</_>
     <_>10 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 2 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 4 -1.0</_>
     <_>4 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 1 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 3 -1.0</_>
     <_>10 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 4 -1.0</_>
     <_>5 4 1 2 2.0</_>
     <_>6 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 2 -1.0</_>
     <_>0 12 1 1 2.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 2 -1.0</_>
     <_>5 12 3 1 2.0</_>
     <_>8 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 6 -1.0</_>
     <_>9 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 1 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>4 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 8 2 -1.0</_>
     <_>6 9 4 1 2.0</_>
     <_>10 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 4 4 -1.0</_>
     <_>4 9 2 2 2.0</_>
     <_>6 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 10 -1.0</_>
     <_>11 4 1 5 2.0</_>
     <_>12 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>9 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>12 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.0</_>
     <_>4 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 4 -1.0</_>
     <_>0 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 1 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>6 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 3 -1.0</_>
     <_>2 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 6 -1.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 8 -1.0</_>
     <_>3 0 4 4 2.0</_>
     <_>7 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 8 -1.0</_>
     <_>6 2 2 4 2.0</_>
     <_>8 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>0 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 9 -1.0</_>
     <_>3 0 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 2 -1.0</_>
     <_>11 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 4 -1.0</_>
     <_>6 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 2 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 4 -1.0</_>
     <_>13 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 2 -1.0</_>
     <_>4 5 5 1 2.0</_>
     <_>9 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 8 -1.0</_>
     <_>0 4 5 4 2.0</_>
     <_>5 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 1 -1.0</_>
     <_>8 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 2 -1.0</_>
     <_>8 5 1 1 2.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>4 1 1 1 2.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 1 -1.0</_>
     <_>6 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 4 -1.0</_>
     <_>2 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 6 -1.0</_>
     <_>4 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 3 -1.0</_>
     <_>0 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
     <_>3 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 3 -1.0</_>
     <_>5 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>6 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 8 -1.0</_>
     <_>6 0 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>1 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 8 -1.0</_>
     <_>6 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 3 -1.0</_>
     <_>13 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 4 -1.0</_>
     <_>6 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 3 -1.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 6 -1.0</_>
     <_>2 0 2 3 2.0</_>
     <_>4 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 4 -1.0</_>
     <_>0 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 3 8 -1.0</_>
     <_>4 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 2 -1.0</_>
     <_>10 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 2 -1.0</_>
     <_>4 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 8 -1.0</_>
     <_>7 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 1 -1.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 6 1 -1.0</_>
     <_>5 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 2 -1.0</_>
     <_>3 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 1 -1.0</_>
     <_>10 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 2 -1.0</_>
     <_>5 8 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 10 -1.0</_>
     <_>10 3 2 5 2.0</_>
     <_>12 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 4 -1.0</_>
     <_>0 8 3 2 2.0</_>
     <_>3 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>10 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>8 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>0 12 3 1 2.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 2 -1.0</_>
     <_>0 11 2 1 2.0</_>
     <_>2 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
     <_>2 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 3 -1.0</_>
     <_>1 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 7 10 -1.0</_>
     <_>3 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>2 12 6 1 2.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 8 -1.0</_>
     <_>8 2 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 1 -1.0</_>
     <_>6 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 0 1 1 2.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 2 -1.0</_>
     <_>0 1 2 1 2.0</_>
     <_>2 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 4 -1.0</_>
     <_>1 0 4 2 2.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 8 -1.0</_>
     <_>3 5 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 4 -1.0</_>
     <_>1 6 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 13 -1.0</_>
     <_>13 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.0</_>
     <_>0 12 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 4 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 6 -1.0</_>
     <_>0 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 5 2 -1.0</_>
     <_>0 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 4 -1.0</_>
     <_>10 1 2 2 2.0</_>
     <_>12 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 2 -1.0</_>
     <_>9 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 6 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 1 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 1 -1.0</_>
     <_>11 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 4 -1.0</_>
     <_>2 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 3 -1.0</_>
     <_>1 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 6 -1.0</_>
     <_>9 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 4 -1.0</_>
     <_>8 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 6 -1.0</_>
     <_>0 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 5 -1.0</_>
     <_>1 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 1 -1.0</_>
     <_>11 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 13 2 -1.0</_>
     <_>0 8 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 1 -1.0</_>
     <_>8 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 4 -1.0</_>
     <_>10 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 1 -1.0</_>
     <_>8 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 4 -1.0</_>
     <_>4 4 1 2 2.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 5 -1.0</_>
     <_>8 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 10 -1.0</_>
     <_>3 2 2 5 2.0</_>
     <_>5 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 12 -1.0</_>
     <_>4 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>12 10 1 2 2.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 4 -1.0</_>
     <_>2 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 1 -1.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 8 -1.0</_>
     <_>3 6 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 2 -1.0</_>
     <_>0 0 2 1 2.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 5 -1.0</_>
     <_>2 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>4 0 1 1 2.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 6 -1.0</_>
     <_>2 0 3 3 2.0</_>
     <_>5 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 2 -1.0</_>
     <_>7 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 2 -1.0</_>
     <_>6 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>0 6 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 1 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 1 -1.0</_>
     <_>12 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 3 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 6 -1.0</_>
     <_>2 4 1 3 2.0</_>
     <_>3 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 8 -1.0</_>
     <_>7 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 7 4 -1.0</_>
     <_>0 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 8 2 -1.0</_>
     <_>4 10 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 1 -1.0</_>
     <_>6 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 10 -1.0</_>
     <_>4 3 1 5 2.0</_>
     <_>5 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 4 -1.0</_>
     <_>7 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 5 -1.0</_>
     <_>4 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 11 -1.0</_>
     <_>9 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 1 -1.0</_>
     <_>6 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 2 -1.0</_>
     <_>3 2 2 1 2.0</_>
     <_>5 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 4 -1.0</_>
     <_>3 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 2 -1.0</_>
     <_>4 2 1 1 2.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>10 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 4 -1.0</_>
     <_>9 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>11 0 1 1 2.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 7 -1.0</_>
     <_>6 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 8 2 -1.0</_>
     <_>1 10 4 1 2.0</_>
     <_>5 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 10 -1.0</_>
     <_>3 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 10 -1.0</_>
     <_>2 4 1 5 2.0</_>
     <_>3 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 14 -1.0</_>
     <_>5 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 13 4 -1.0</_>
     <_>1 12 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 4 -1.0</_>
     <_>6 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 9 4 -1.0</_>
     <_>3 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>0 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.0</_>
     <_>4 0 2 1 2.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 10 -1.0</_>
     <_>8 3 1 5 2.0</_>
     <_>9 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 3 -1.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 4 -1.0</_>
     <_>6 1 1 2 2.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 11 2 -1.0</_>
     <_>1 4 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 3 4 -1.0</_>
     <_>3 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 9 -1.0</_>
     <_>4 5 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 4 -1.0</_>
     <_>11 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 4 4 -1.0</_>
     <_>9 10 2 2 2.0</_>
     <_>11 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 4 10 -1.0</_>
     <_>9 4 2 5 2.0</_>
     <_>11 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 8 -1.0</_>
     <_>5 4 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 3 -1.0</_>
     <_>10 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>8 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.0</_>
     <_>4 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 2 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 2 -1.0</_>
     <_>6 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 8 -1.0</_>
     <_>7 2 1 4 2.0</_>
     <_>8 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 6 -1.0</_>
     <_>2 8 6 3 2.0</_>
     <_>8 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 6 -1.0</_>
     <_>6 10 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 13 -1.0</_>
     <_>8 1 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 6 -1.0</_>
     <_>11 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>9 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 9 -1.0</_>
     <_>4 7 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 2 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 2 -1.0</_>
     <_>0 2 5 1 2.0</_>
     <_>5 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 9 8 -1.0</_>
     <_>2 4 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 2 -1.0</_>
     <_>6 8 3 1 2.0</_>
     <_>9 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 1 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 4 -1.0</_>
     <_>1 5 5 2 2.0</_>
     <_>6 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 1 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 2 -1.0</_>
     <_>12 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 6 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
     <_>4 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 1 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 1 4 -1.0</_>
     <_>7 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 4 2 -1.0</_>
     <_>8 9 2 1 2.0</_>
     <_>10 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 3 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 2 -1.0</_>
     <_>3 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 2 -1.0</_>
     <_>3 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>0 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 10 -1.0</_>
     <_>10 4 2 5 2.0</_>
     <_>12 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 10 -1.0</_>
     <_>11 2 1 5 2.0</_>
     <_>12 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 12 -1.0</_>
     <_>0 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 6 -1.0</_>
     <_>2 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 4 -1.0</_>
     <_>0 2 2 2 2.0</_>
     <_>2 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 1 2 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 2 -1.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 9 -1.0</_>
     <_>11 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 1 -1.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 7 -1.0</_>
     <_>4 4 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 4 -1.0</_>
     <_>7 6 1 2 2.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 2 -1.0</_>
     <_>2 9 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 10 -1.0</_>
     <_>11 0 1 5 2.0</_>
     <_>12 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 10 -1.0</_>
     <_>7 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 2 -1.0</_>
     <_>6 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 3 -1.0</_>
     <_>5 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 5 -1.0</_>
     <_>7 0 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
     <_>6 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 10 -1.0</_>
     <_>0 2 1 5 2.0</_>
     <_>1 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 2 -1.0</_>
     <_>0 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 4 -1.0</_>
     <_>3 1 3 2 2.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 11 2 -1.0</_>
     <_>0 1 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 4 -1.0</_>
     <_>0 3 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 1 -1.0</_>
     <_>6 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 12 -1.0</_>
     <_>1 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 9 9 -1.0</_>
     <_>3 4 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 2 -1.0</_>
     <_>5 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 8 -1.0</_>
     <_>3 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 4 -1.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1.0</_>
     <_>8 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 1 -1.0</_>
     <_>3 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 11 4 -1.0</_>
     <_>1 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 13 6 -1.0</_>
     <_>0 5 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 7 8 -1.0</_>
     <_>2 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 1 -1.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 5 -1.0</_>
     <_>10 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1.0</_>
     <_>1 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 2 2 -1.0</_>
     <_>7 12 1 1 2.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 8 -1.0</_>
     <_>9 3 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 10 -1.0</_>
     <_>8 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 2 -1.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 12 -1.0</_>
     <_>11 2 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 9 -1.0</_>
     <_>9 1 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 8 -1.0</_>
     <_>2 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 14 -1.0</_>
     <_>4 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 1 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 6 -1.0</_>
     <_>1 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 6 -1.0</_>
     <_>2 6 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 6 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 3 -1.0</_>
     <_>11 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 8 -1.0</_>
     <_>1 7 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 4 -1.0</_>
     <_>8 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 10 2 -1.0</_>
     <_>9 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 6 -1.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 3 2 -1.0</_>
     <_>0 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 4 -1.0</_>
     <_>2 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 4 -1.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 2 -1.0</_>
     <_>2 1 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 2 -1.0</_>
     <_>3 5 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 3 -1.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 4 -1.0</_>
     <_>3 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 2 -1.0</_>
     <_>0 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 3 4 -1.0</_>
     <_>4 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 8 -1.0</_>
     <_>2 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 9 -1.0</_>
     <_>9 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 4 -1.0</_>
     <_>8 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 3 2 -1.0</_>
     <_>8 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 5 -1.0</_>
     <_>7 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 7 -1.0</_>
     <_>5 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>8 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 3 -1.0</_>
     <_>3 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 3 -1.0</_>
     <_>6 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 1 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 2 -1.0</_>
     <_>1 1 3 1 2.0</_>
     <_>4 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 4 -1.0</_>
     <_>12 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 5 4 -1.0</_>
     <_>8 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>7 12 3 1 2.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 2 -1.0</_>
     <_>5 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>1 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 2 -1.0</_>
     <_>3 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>4 5 1 1 2.0</_>
     <_>5 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 3 2 -1.0</_>
     <_>11 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>5 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 3 4 -1.0</_>
     <_>3 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 4 5 -1.0</_>
     <_>3 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 1 -1.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 6 -1.0</_>
     <_>5 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 4 -1.0</_>
     <_>8 7 1 2 2.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 1 4 -1.0</_>
     <_>1 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 4 -1.0</_>
     <_>10 0 1 2 2.0</_>
     <_>11 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 1 -1.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 1 -1.0</_>
     <_>13 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 5 2 -1.0</_>
     <_>5 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 2 -1.0</_>
     <_>11 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>8 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 10 6 -1.0</_>
     <_>2 8 5 3 2.0</_>
     <_>7 11 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 2 -1.0</_>
     <_>9 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 6 -1.0</_>
     <_>8 1 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 11 4 -1.0</_>
     <_>2 10 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 4 -1.0</_>
     <_>6 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 3 4 -1.0</_>
     <_>0 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 4 -1.0</_>
     <_>1 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 9 4 -1.0</_>
     <_>2 4 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 10 -1.0</_>
     <_>6 0 1 5 2.0</_>
     <_>7 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 4 -1.0</_>
     <_>8 0 1 2 2.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 6 -1.0</_>
     <_>3 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 2 -1.0</_>
     <_>2 0 1 1 2.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 4 -1.0</_>
     <_>6 0 1 2 2.0</_>
     <_>7 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>8 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 4 -1.0</_>
     <_>6 1 4 2 2.0</_>
     <_>10 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.0</_>
     <_>4 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 2 -1.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 2 -1.0</_>
     <_>5 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 6 -1.0</_>
     <_>0 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>2 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 4 -1.0</_>
     <_>1 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 10 -1.0</_>
     <_>10 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 2 -1.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 10 -1.0</_>
     <_>7 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 13 -1.0</_>
     <_>8 1 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 12 -1.0</_>
     <_>12 1 1 6 2.0</_>
     <_>13 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 3 2 -1.0</_>
     <_>10 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 2 -1.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 8 -1.0</_>
     <_>2 0 3 4 2.0</_>
     <_>5 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 6 -1.0</_>
     <_>12 1 1 3 2.0</_>
     <_>13 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 1 -1.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 12 -1.0</_>
     <_>10 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 5 -1.0</_>
     <_>8 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 4 -1.0</_>
     <_>4 1 5 2 2.0</_>
     <_>9 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 4 -1.0</_>
     <_>12 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 8 -1.0</_>
     <_>6 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 2 -1.0</_>
     <_>6 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 6 -1.0</_>
     <_>8 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>6 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 2 -1.0</_>
     <_>9 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 1 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 2 -1.0</_>
     <_>0 0 4 1 2.0</_>
     <_>4 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 1 2 -1.0</_>
     <_>0 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 3 -1.0</_>
     <_>1 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 13 3 -1.0</_>
     <_>1 12 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 1 -1.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 2 -1.0</_>
     <_>0 11 4 1 2.0</_>
     <_>4 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 1 -1.0</_>
     <_>10 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 2 -1.0</_>
     <_>0 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.0</_>
     <_>6 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 1 -1.0</_>
     <_>2 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 1 -1.0</_>
     <_>2 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 8 -1.0</_>
     <_>6 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 2 -1.0</_>
     <_>4 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 2 -1.0</_>
     <_>2 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 14 -1.0</_>
     <_>6 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 6 -1.0</_>
     <_>4 6 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 6 -1.0</_>
     <_>4 5 4 3 2.0</_>
     <_>8 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 1 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 10 -1.0</_>
     <_>6 2 4 5 2.0</_>
     <_>10 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 2 -1.0</_>
     <_>8 10 2 1 2.0</_>
     <_>10 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>7 5 2 1 2.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 2 -1.0</_>
     <_>7 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 2 -1.0</_>
     <_>7 0 2 1 2.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>4 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 2 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1.0</_>
     <_>3 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 8 2 -1.0</_>
     <_>6 12 4 1 2.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 9 -1.0</_>
     <_>4 1 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 9 -1.0</_>
     <_>13 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 8 -1.0</_>
     <_>4 6 3 4 2.0</_>
     <_>7 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 6 -1.0</_>
     <_>5 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 12 4 -1.0</_>
     <_>2 7 6 2 2.0</_>
     <_>8 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 2 -1.0</_>
     <_>13 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 4 -1.0</_>
     <_>2 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
     <_>4 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 2 -1.0</_>
     <_>5 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 4 -1.0</_>
     <_>0 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 5 4 -1.0</_>
     <_>6 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>4 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 2 -1.0</_>
     <_>5 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 10 2 -1.0</_>
     <_>4 12 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 1 -1.0</_>
     <_>5 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 2 -1.0</_>
     <_>3 3 2 1 2.0</_>
     <_>5 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 6 2 -1.0</_>
     <_>2 3 3 1 2.0</_>
     <_>5 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 2 -1.0</_>
     <_>5 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 2 -1.0</_>
     <_>11 2 1 1 2.0</_>
     <_>12 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 3 2 -1.0</_>
     <_>8 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 1 12 -1.0</_>
     <_>1 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 4 -1.0</_>
     <_>2 0 5 2 2.0</_>
     <_>7 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 4 1 -1.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 4 -1.0</_>
     <_>7 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 2 -1.0</_>
     <_>2 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 10 -1.0</_>
     <_>3 1 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 11 2 -1.0</_>
     <_>1 6 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 3 -1.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 8 -1.0</_>
     <_>0 6 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 3 -1.0</_>
     <_>0 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 14 2 -1.0</_>
     <_>0 13 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 2 -1.0</_>
     <_>0 7 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 6 -1.0</_>
     <_>7 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 6 -1.0</_>
     <_>2 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 4 -1.0</_>
     <_>8 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 10 -1.0</_>
     <_>3 2 4 5 2.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 4 -1.0</_>
     <_>10 1 1 2 2.0</_>
     <_>11 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 5 -1.0</_>
     <_>13 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 1 -1.0</_>
     <_>9 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>10 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 12 -1.0</_>
     <_>7 0 5 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 2 -1.0</_>
     <_>0 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 3 2 -1.0</_>
     <_>10 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 4 -1.0</_>
     <_>6 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 3 6 -1.0</_>
     <_>3 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 2 -1.0</_>
     <_>3 5 1 1 2.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 14 -1.0</_>
     <_>12 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 2 -1.0</_>
     <_>4 6 5 1 2.0</_>
     <_>9 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 3 2 -1.0</_>
     <_>1 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 7 2 -1.0</_>
     <_>3 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 2 -1.0</_>
     <_>7 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 9 -1.0</_>
     <_>3 5 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 8 -1.0</_>
     <_>5 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1.0</_>
     <_>11 6 1 1 2.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 5 -1.0</_>
     <_>12 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 2 -1.0</_>
     <_>8 3 1 1 2.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 1 -1.0</_>
     <_>9 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 7 2 -1.0</_>
     <_>6 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 2 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 2 -1.0</_>
     <_>6 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 7 2 -1.0</_>
     <_>0 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 4 -1.0</_>
     <_>12 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 4 2 -1.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 1 4 -1.0</_>
     <_>3 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 4 -1.0</_>
     <_>7 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 10 4 -1.0</_>
     <_>1 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 6 -1.0</_>
     <_>2 8 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 2 -1.0</_>
     <_>12 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 6 -1.0</_>
     <_>4 4 1 3 2.0</_>
     <_>5 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 4 -1.0</_>
     <_>9 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 3 -1.0</_>
     <_>5 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 8 -1.0</_>
     <_>6 3 2 4 2.0</_>
     <_>8 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 1 2 -1.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 8 -1.0</_>
     <_>6 6 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>3 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 10 -1.0</_>
     <_>5 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 10 -1.0</_>
     <_>9 2 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 6 -1.0</_>
     <_>5 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 10 2 -1.0</_>
     <_>1 12 5 1 2.0</_>
     <_>6 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 8 -1.0</_>
     <_>2 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>8 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 2 -1.0</_>
     <_>5 2 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 2 -1.0</_>
     <_>11 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 4 -1.0</_>
     <_>5 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 6 -1.0</_>
     <_>4 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 6 -1.0</_>
     <_>3 2 2 3 2.0</_>
     <_>5 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 6 -1.0</_>
     <_>4 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 9 -1.0</_>
     <_>0 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 7 2 -1.0</_>
     <_>0 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 11 -1.0</_>
     <_>5 0 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 2 1 -1.0</_>
     <_>12 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 3 -1.0</_>
     <_>8 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 6 -1.0</_>
     <_>2 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 1 -1.0</_>
     <_>3 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 1 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 12 -1.0</_>
     <_>1 2 1 6 2.0</_>
     <_>2 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 5 -1.0</_>
     <_>5 1 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 1 4 -1.0</_>
     <_>0 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 8 -1.0</_>
     <_>10 4 2 4 2.0</_>
     <_>12 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 1 -1.0</_>
     <_>9 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.0</_>
     <_>12 8 1 3 2.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 2 1 -1.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 10 -1.0</_>
     <_>9 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 4 -1.0</_>
     <_>10 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 4 -1.0</_>
     <_>1 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 5 8 -1.0</_>
     <_>3 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 8 4 -1.0</_>
     <_>1 10 4 2 2.0</_>
     <_>5 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 8 8 -1.0</_>
     <_>3 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 6 -1.0</_>
     <_>8 0 1 3 2.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 1 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 4 -1.0</_>
     <_>7 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 3 -1.0</_>
     <_>8 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 12 -1.0</_>
     <_>9 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 4 -1.0</_>
     <_>2 0 4 2 2.0</_>
     <_>6 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 1 -1.0</_>
     <_>4 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 2 -1.0</_>
     <_>9 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 2 -1.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 3 6 -1.0</_>
     <_>7 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 6 -1.0</_>
     <_>10 3 1 3 2.0</_>
     <_>11 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.0</_>
     <_>8 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 11 4 -1.0</_>
     <_>1 8 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 3 -1.0</_>
     <_>11 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 2 -1.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 1 -1.0</_>
     <_>1 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 3 -1.0</_>
     <_>12 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 2 -1.0</_>
     <_>5 11 4 1 2.0</_>
     <_>9 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 2 -1.0</_>
     <_>10 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 6 -1.0</_>
     <_>4 11 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 2 -1.0</_>
     <_>12 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>12 0 1 4 2.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
     <_>3 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 2 -1.0</_>
     <_>0 4 2 1 2.0</_>
     <_>2 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 10 -1.0</_>
     <_>10 4 1 5 2.0</_>
     <_>11 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 2 -1.0</_>
     <_>2 1 1 1 2.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>2 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 4 -1.0</_>
     <_>0 0 2 2 2.0</_>
     <_>2 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 4 -1.0</_>
     <_>7 0 2 2 2.0</_>
     <_>9 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>8 7 2 1 2.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 1 -1.0</_>
     <_>6 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 8 -1.0</_>
     <_>10 3 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 6 -1.0</_>
     <_>11 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 2 -1.0</_>
     <_>10 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 2 -1.0</_>
     <_>6 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 6 -1.0</_>
     <_>7 6 2 3 2.0</_>
     <_>9 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 8 -1.0</_>
     <_>6 0 3 4 2.0</_>
     <_>9 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 1 10 -1.0</_>
     <_>0 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 4 -1.0</_>
     <_>8 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 5 3 -1.0</_>
     <_>1 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 1 -1.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 1 4 -1.0</_>
     <_>2 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 1 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 6 1 1 2.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 10 -1.0</_>
     <_>6 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 2 -1.0</_>
     <_>4 6 2 1 2.0</_>
     <_>6 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 4 -1.0</_>
     <_>9 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 1 -1.0</_>
     <_>5 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 12 -1.0</_>
     <_>8 2 1 6 2.0</_>
     <_>9 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 7 -1.0</_>
     <_>7 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 4 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 3 -1.0</_>
     <_>6 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>6 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 11 6 -1.0</_>
     <_>3 6 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 10 -1.0</_>
     <_>4 3 2 5 2.0</_>
     <_>6 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 7 -1.0</_>
     <_>5 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 3 -1.0</_>
     <_>9 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 12 -1.0</_>
     <_>0 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 4 -1.0</_>
     <_>8 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 11 2 -1.0</_>
     <_>0 13 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 12 -1.0</_>
     <_>7 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 5 -1.0</_>
     <_>12 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 2 -1.0</_>
     <_>5 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 13 2 -1.0</_>
     <_>1 7 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 4 -1.0</_>
     <_>0 6 1 2 2.0</_>
     <_>1 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 1 -1.0</_>
     <_>12 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>13 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 7 -1.0</_>
     <_>2 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 3 -1.0</_>
     <_>7 1 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 1 -1.0</_>
     <_>10 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 4 -1.0</_>
     <_>0 10 2 2 2.0</_>
     <_>2 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 5 -1.0</_>
     <_>1 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 4 -1.0</_>
     <_>3 7 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 8 -1.0</_>
     <_>7 5 1 4 2.0</_>
     <_>8 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 4 -1.0</_>
     <_>4 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 6 -1.0</_>
     <_>7 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 10 -1.0</_>
     <_>9 3 1 5 2.0</_>
     <_>10 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 4 -1.0</_>
     <_>9 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 4 -1.0</_>
     <_>6 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 2 -1.0</_>
     <_>7 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 2 -1.0</_>
     <_>1 5 1 1 2.0</_>
     <_>2 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 4 -1.0</_>
     <_>8 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 2 -1.0</_>
     <_>4 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 5 -1.0</_>
     <_>8 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 10 -1.0</_>
     <_>2 2 4 5 2.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 5 -1.0</_>
     <_>6 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 2 -1.0</_>
     <_>11 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 4 -1.0</_>
     <_>8 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 8 -1.0</_>
     <_>3 4 4 4 2.0</_>
     <_>7 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>12 12 1 1 2.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 1 -1.0</_>
     <_>9 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 6 -1.0</_>
     <_>6 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 10 -1.0</_>
     <_>7 3 1 5 2.0</_>
     <_>8 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 1 -1.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 12 -1.0</_>
     <_>5 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 3 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 6 -1.0</_>
     <_>2 1 1 3 2.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 6 -1.0</_>
     <_>1 0 1 3 2.0</_>
     <_>2 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 1 6 -1.0</_>
     <_>2 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 1 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 8 -1.0</_>
     <_>4 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 1 2 -1.0</_>
     <_>2 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 2 -1.0</_>
     <_>0 6 7 1 2.0</_>
     <_>7 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 1 -1.0</_>
     <_>9 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 2 -1.0</_>
     <_>11 4 1 1 2.0</_>
     <_>12 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 2 -1.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 4 -1.0</_>
     <_>0 8 7 2 2.0</_>
     <_>7 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 4 2 -1.0</_>
     <_>10 6 2 1 2.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 4 -1.0</_>
     <_>10 3 1 2 2.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 4 -1.0</_>
     <_>1 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 2 -1.0</_>
     <_>12 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 6 -1.0</_>
     <_>1 1 1 3 2.0</_>
     <_>2 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 6 -1.0</_>
     <_>0 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>1 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 4 -1.0</_>
     <_>10 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 8 -1.0</_>
     <_>6 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 2 -1.0</_>
     <_>3 3 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 4 -1.0</_>
     <_>3 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 2 -1.0</_>
     <_>3 1 5 1 2.0</_>
     <_>8 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 6 -1.0</_>
     <_>0 8 3 3 2.0</_>
     <_>3 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1.0</_>
     <_>0 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 7 -1.0</_>
     <_>8 2 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 2 -1.0</_>
     <_>3 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 1 -1.0</_>
     <_>2 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 4 -1.0</_>
     <_>0 1 2 2 2.0</_>
     <_>2 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 4 -1.0</_>
     <_>5 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 4 -1.0</_>
     <_>2 12 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 1 -1.0</_>
     <_>5 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>2 4 3 1 2.0</_>
     <_>5 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 4 -1.0</_>
     <_>6 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 4 -1.0</_>
     <_>3 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 14 4 -1.0</_>
     <_>0 9 7 2 2.0</_>
     <_>7 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 8 -1.0</_>
     <_>5 0 3 4 2.0</_>
     <_>8 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 7 3 -1.0</_>
     <_>5 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 14 -1.0</_>
     <_>9 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 5 -1.0</_>
     <_>8 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 2 -1.0</_>
     <_>7 3 1 1 2.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 1 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 3 -1.0</_>
     <_>10 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 10 -1.0</_>
     <_>5 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 4 4 -1.0</_>
     <_>6 10 2 2 2.0</_>
     <_>8 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 12 1 1 2.0</_>
     <_>11 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 1 -1.0</_>
     <_>2 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 8 -1.0</_>
     <_>3 4 2 4 2.0</_>
     <_>5 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 13 -1.0</_>
     <_>6 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 2 -1.0</_>
     <_>0 5 1 1 2.0</_>
     <_>1 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>5 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 12 -1.0</_>
     <_>3 0 2 6 2.0</_>
     <_>5 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 6 -1.0</_>
     <_>1 4 3 3 2.0</_>
     <_>4 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 2 -1.0</_>
     <_>10 1 1 1 2.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 3 -1.0</_>
     <_>2 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.0</_>
     <_>3 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 9 6 -1.0</_>
     <_>5 5 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 12 -1.0</_>
     <_>7 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 7 -1.0</_>
     <_>5 6 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 4 -1.0</_>
     <_>8 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 6 -1.0</_>
     <_>11 8 1 3 2.0</_>
     <_>12 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 2 -1.0</_>
     <_>6 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 2 -1.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 8 -1.0</_>
     <_>0 1 5 4 2.0</_>
     <_>5 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 2 -1.0</_>
     <_>6 8 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 8 -1.0</_>
     <_>7 1 7 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 10 -1.0</_>
     <_>4 2 1 5 2.0</_>
     <_>5 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 6 -1.0</_>
     <_>0 8 6 3 2.0</_>
     <_>6 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
     <_>4 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 4 -1.0</_>
     <_>2 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 5 -1.0</_>
     <_>2 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 2 -1.0</_>
     <_>12 4 1 1 2.0</_>
     <_>13 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 1 8 -1.0</_>
     <_>5 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 2 -1.0</_>
     <_>10 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 7 2 -1.0</_>
     <_>3 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.0</_>
     <_>4 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 8 2 -1.0</_>
     <_>5 8 4 1 2.0</_>
     <_>9 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 4 -1.0</_>
     <_>11 0 1 2 2.0</_>
     <_>12 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 6 2 -1.0</_>
     <_>2 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 5 -1.0</_>
     <_>13 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 5 -1.0</_>
     <_>4 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 7 8 -1.0</_>
     <_>7 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
     <_>3 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 2 -1.0</_>
     <_>2 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 3 -1.0</_>
     <_>12 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>7 5 1 2 2.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 6 -1.0</_>
     <_>6 5 1 3 2.0</_>
     <_>7 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 4 -1.0</_>
     <_>2 6 3 2 2.0</_>
     <_>5 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 7 4 -1.0</_>
     <_>3 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 12 -1.0</_>
     <_>11 0 3 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 2 -1.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 10 1 3 -1.0</_>
     <_>13 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 4 -1.0</_>
     <_>2 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 4 -1.0</_>
     <_>6 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 5 -1.0</_>
     <_>2 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 2 -1.0</_>
     <_>8 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 3 -1.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 1 -1.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 1 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 4 -1.0</_>
     <_>2 1 1 2 2.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 4 -1.0</_>
     <_>2 7 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 6 -1.0</_>
     <_>5 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.0</_>
     <_>13 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 3 -1.0</_>
     <_>12 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 4 -1.0</_>
     <_>3 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 8 -1.0</_>
     <_>3 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 14 -1.0</_>
     <_>6 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 4 -1.0</_>
     <_>9 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 6 -1.0</_>
     <_>6 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1.0</_>
     <_>11 12 1 1 2.0</_>
     <_>12 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 2 -1.0</_>
     <_>1 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>6 0 1 1 2.0</_>
     <_>7 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 4 -1.0</_>
     <_>3 4 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 13 6 -1.0</_>
     <_>1 9 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 5 -1.0</_>
     <_>6 1 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 6 -1.0</_>
     <_>9 9 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 3 -1.0</_>
     <_>1 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 2 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>3 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 1 -1.0</_>
     <_>1 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 10 -1.0</_>
     <_>3 0 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 2 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
     <_>11 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1.0</_>
     <_>2 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 6 -1.0</_>
     <_>1 1 3 3 2.0</_>
     <_>4 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 1 -1.0</_>
     <_>4 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 4 2 -1.0</_>
     <_>9 12 2 1 2.0</_>
     <_>11 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 4 -1.0</_>
     <_>10 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 7 2 -1.0</_>
     <_>0 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 9 4 -1.0</_>
     <_>4 9 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 8 -1.0</_>
     <_>6 4 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 6 -1.0</_>
     <_>5 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 4 -1.0</_>
     <_>2 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 2 -1.0</_>
     <_>4 0 5 1 2.0</_>
     <_>9 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 6 -1.0</_>
     <_>12 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 2 -1.0</_>
     <_>3 8 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 7 2 -1.0</_>
     <_>3 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 12 -1.0</_>
     <_>6 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 3 -1.0</_>
     <_>3 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 1 -1.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 4 -1.0</_>
     <_>11 5 1 2 2.0</_>
     <_>12 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 9 -1.0</_>
     <_>8 5 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 3 -1.0</_>
     <_>5 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 2 -1.0</_>
     <_>7 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 4 -1.0</_>
     <_>2 0 1 2 2.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 1 -1.0</_>
     <_>4 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>0 5 1 3 2.0</_>
     <_>1 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 6 -1.0</_>
     <_>1 7 2 3 2.0</_>
     <_>3 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 10 -1.0</_>
     <_>0 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 2 2 -1.0</_>
     <_>3 12 1 1 2.0</_>
     <_>4 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 5 2 -1.0</_>
     <_>7 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 2 -1.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 8 -1.0</_>
     <_>2 3 4 4 2.0</_>
     <_>6 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 6 -1.0</_>
     <_>8 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 5 -1.0</_>
     <_>3 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 6 -1.0</_>
     <_>8 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 5 -1.0</_>
     <_>3 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 2 -1.0</_>
     <_>4 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 1 -1.0</_>
     <_>7 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 2 -1.0</_>
     <_>8 7 1 1 2.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 5 6 -1.0</_>
     <_>0 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 6 -1.0</_>
     <_>8 2 3 3 2.0</_>
     <_>11 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 12 -1.0</_>
     <_>3 1 2 6 2.0</_>
     <_>5 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 11 -1.0</_>
     <_>11 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 4 2 -1.0</_>
     <_>1 12 2 1 2.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 2 -1.0</_>
     <_>9 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 2 -1.0</_>
     <_>7 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 4 -1.0</_>
     <_>2 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 4 -1.0</_>
     <_>1 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 1 4 -1.0</_>
     <_>1 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 12 -1.0</_>
     <_>3 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 1 -1.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 4 -1.0</_>
     <_>7 1 2 2 2.0</_>
     <_>9 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 6 -1.0</_>
     <_>3 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 5 -1.0</_>
     <_>13 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 3 -1.0</_>
     <_>7 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 4 -1.0</_>
     <_>9 2 1 2 2.0</_>
     <_>10 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 3 4 -1.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 9 2 -1.0</_>
     <_>4 12 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 1 -1.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 5 -1.0</_>
     <_>5 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 14 12 -1.0</_>
     <_>0 6 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 5 10 -1.0</_>
     <_>7 7 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 3 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 1 -1.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 3 -1.0</_>
     <_>9 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>7 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 6 -1.0</_>
     <_>9 1 1 3 2.0</_>
     <_>10 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 5 -1.0</_>
     <_>5 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 1 2 -1.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 9 -1.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 10 -1.0</_>
     <_>6 1 2 5 2.0</_>
     <_>8 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 3 -1.0</_>
     <_>8 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 4 -1.0</_>
     <_>0 2 3 2 2.0</_>
     <_>3 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1.0</_>
     <_>4 0 1 5 2.0</_>
     <_>5 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 5 -1.0</_>
     <_>5 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 9 -1.0</_>
     <_>5 1 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 6 -1.0</_>
     <_>7 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 1 -1.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 2 -1.0</_>
     <_>1 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 2 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 4 -1.0</_>
     <_>13 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 2 -1.0</_>
     <_>5 6 3 1 2.0</_>
     <_>8 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 9 -1.0</_>
     <_>0 3 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 4 -1.0</_>
     <_>5 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 1 6 -1.0</_>
     <_>8 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 1 -1.0</_>
     <_>11 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 2 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 1 -1.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 4 -1.0</_>
     <_>5 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 2 -1.0</_>
     <_>0 7 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 8 -1.0</_>
     <_>4 2 2 4 2.0</_>
     <_>6 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 12 -1.0</_>
     <_>7 1 1 6 2.0</_>
     <_>8 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 3 -1.0</_>
     <_>8 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 7 -1.0</_>
     <_>8 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 14 -1.0</_>
     <_>11 0 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 2 -1.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 6 -1.0</_>
     <_>2 0 1 3 2.0</_>
     <_>3 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 2 -1.0</_>
     <_>7 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 12 -1.0</_>
     <_>11 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 4 -1.0</_>
     <_>6 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 3 1 -1.0</_>
     <_>4 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 8 -1.0</_>
     <_>13 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 11 -1.0</_>
     <_>10 1 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 12 -1.0</_>
     <_>8 2 2 6 2.0</_>
     <_>10 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 5 2 -1.0</_>
     <_>4 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.0</_>
     <_>9 5 1 2 2.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 2 9 -1.0</_>
     <_>13 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 1 -1.0</_>
     <_>12 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 2 -1.0</_>
     <_>11 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 6 -1.0</_>
     <_>4 3 4 3 2.0</_>
     <_>8 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 4 -1.0</_>
     <_>7 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 8 -1.0</_>
     <_>9 0 1 4 2.0</_>
     <_>10 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 10 -1.0</_>
     <_>8 4 1 5 2.0</_>
     <_>9 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 4 -1.0</_>
     <_>1 10 1 2 2.0</_>
     <_>2 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 1 -1.0</_>
     <_>12 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 12 -1.0</_>
     <_>4 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
     <_>6 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 2 -1.0</_>
     <_>4 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 4 -1.0</_>
     <_>12 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>2 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 2 -1.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 1 -1.0</_>
     <_>11 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 7 -1.0</_>
     <_>5 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 9 -1.0</_>
     <_>12 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 6 -1.0</_>
     <_>3 4 2 3 2.0</_>
     <_>5 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 1 -1.0</_>
     <_>7 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 2 -1.0</_>
     <_>7 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 8 -1.0</_>
     <_>6 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 5 2 -1.0</_>
     <_>3 10 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 4 -1.0</_>
     <_>1 2 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 4 -1.0</_>
     <_>7 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 2 -1.0</_>
     <_>8 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 2 -1.0</_>
     <_>4 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 12 7 -1.0</_>
     <_>6 7 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 8 -1.0</_>
     <_>7 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 2 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 3 2 -1.0</_>
     <_>2 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 1 -1.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 6 -1.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 2 -1.0</_>
     <_>1 12 1 1 2.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.0</_>
     <_>1 10 2 2 2.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 2 1 1 2.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 4 -1.0</_>
     <_>9 4 1 2 2.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 1 -1.0</_>
     <_>9 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 7 -1.0</_>
     <_>9 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.0</_>
     <_>8 0 3 1 2.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 3 -1.0</_>
     <_>4 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 4 -1.0</_>
     <_>4 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 2 -1.0</_>
     <_>5 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 7 2 -1.0</_>
     <_>6 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 2 -1.0</_>
     <_>8 3 2 1 2.0</_>
     <_>10 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 5 -1.0</_>
     <_>5 4 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>12 3 1 1 2.0</_>
     <_>13 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 3 -1.0</_>
     <_>4 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 4 -1.0</_>
     <_>10 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 10 -1.0</_>
     <_>3 3 3 5 2.0</_>
     <_>6 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 4 -1.0</_>
     <_>2 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 8 2 -1.0</_>
     <_>1 12 4 1 2.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>0 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 2 -1.0</_>
     <_>0 7 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 9 -1.0</_>
     <_>10 4 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 2 -1.0</_>
     <_>12 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.0</_>
     <_>10 0 1 1 2.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 1 2 -1.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 2 1 -1.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 10 -1.0</_>
     <_>6 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 4 1 -1.0</_>
     <_>9 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 6 -1.0</_>
     <_>7 3 3 3 2.0</_>
     <_>10 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 1 -1.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 8 2 -1.0</_>
     <_>1 5 4 1 2.0</_>
     <_>5 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 6 8 -1.0</_>
     <_>3 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 2 -1.0</_>
     <_>7 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 10 -1.0</_>
     <_>0 2 3 5 2.0</_>
     <_>3 7 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 4 -1.0</_>
     <_>7 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 10 -1.0</_>
     <_>5 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 4 -1.0</_>
     <_>10 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 5 -1.0</_>
     <_>9 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 12 -1.0</_>
     <_>5 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 5 2 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 4 -1.0</_>
     <_>0 5 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 3 -1.0</_>
     <_>10 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 1 -1.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 10 -1.0</_>
     <_>12 0 1 5 2.0</_>
     <_>13 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 1 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 4 -1.0</_>
     <_>6 2 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 2 -1.0</_>
     <_>2 6 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 5 2 -1.0</_>
     <_>6 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 6 -1.0</_>
     <_>7 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 1 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 6 -1.0</_>
     <_>6 6 3 3 2.0</_>
     <_>9 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 6 -1.0</_>
     <_>1 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 2 -1.0</_>
     <_>2 11 1 1 2.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
     <_>9 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 1 2 -1.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 6 3 -1.0</_>
     <_>9 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 8 -1.0</_>
     <_>9 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 4 -1.0</_>
     <_>2 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 3 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 2 -1.0</_>
     <_>4 0 4 1 2.0</_>
     <_>8 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 3 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 10 -1.0</_>
     <_>0 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 2 -1.0</_>
     <_>8 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 2 -1.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 2 -1.0</_>
     <_>8 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 2 -1.0</_>
     <_>9 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 9 1 -1.0</_>
     <_>6 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 4 -1.0</_>
     <_>8 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 2 -1.0</_>
     <_>6 5 1 1 2.0</_>
     <_>7 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 8 -1.0</_>
     <_>8 2 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 4 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 2 -1.0</_>
     <_>10 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 4 -1.0</_>
     <_>3 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 10 4 -1.0</_>
     <_>3 10 5 2 2.0</_>
     <_>8 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.0</_>
     <_>0 9 1 2 2.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 8 -1.0</_>
     <_>0 3 3 4 2.0</_>
     <_>3 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 12 1 -1.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 3 -1.0</_>
     <_>10 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 7 4 -1.0</_>
     <_>1 4 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 4 -1.0</_>
     <_>0 8 4 2 2.0</_>
     <_>4 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 3 2 -1.0</_>
     <_>2 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 4 -1.0</_>
     <_>1 3 1 2 2.0</_>
     <_>2 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 6 -1.0</_>
     <_>8 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.0</_>
     <_>8 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 5 -1.0</_>
     <_>6 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 4 -1.0</_>
     <_>13 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 7 8 -1.0</_>
     <_>0 6 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 12 -1.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 10 -1.0</_>
     <_>7 2 2 5 2.0</_>
     <_>9 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>1 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 6 -1.0</_>
     <_>5 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 6 -1.0</_>
     <_>3 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 2 -1.0</_>
     <_>6 0 4 1 2.0</_>
     <_>10 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 13 -1.0</_>
     <_>4 1 4 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 10 -1.0</_>
     <_>4 2 4 5 2.0</_>
     <_>8 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 4 -1.0</_>
     <_>12 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 1 -1.0</_>
     <_>4 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 6 -1.0</_>
     <_>8 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 2 -1.0</_>
     <_>3 7 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 9 4 -1.0</_>
     <_>0 10 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 6 -1.0</_>
     <_>2 8 4 3 2.0</_>
     <_>6 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 4 -1.0</_>
     <_>3 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 12 -1.0</_>
     <_>8 0 1 6 2.0</_>
     <_>9 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>6 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 3 -1.0</_>
     <_>7 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 2 -1.0</_>
     <_>9 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 2 -1.0</_>
     <_>5 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 5 -1.0</_>
     <_>7 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 4 -1.0</_>
     <_>5 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 1 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 9 4 -1.0</_>
     <_>2 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
     <_>2 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 3 -1.0</_>
     <_>2 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 4 -1.0</_>
     <_>4 1 4 2 2.0</_>
     <_>8 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 2 -1.0</_>
     <_>3 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 4 -1.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 2 -1.0</_>
     <_>4 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 7 -1.0</_>
     <_>9 3 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 1 2 -1.0</_>
     <_>8 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 8 2 -1.0</_>
     <_>1 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 1 -1.0</_>
     <_>2 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 4 -1.0</_>
     <_>2 10 6 2 2.0</_>
     <_>8 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 7 2 -1.0</_>
     <_>1 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 2 -1.0</_>
     <_>9 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 8 -1.0</_>
     <_>9 1 1 4 2.0</_>
     <_>10 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 3 2 -1.0</_>
     <_>1 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 4 -1.0</_>
     <_>4 0 1 2 2.0</_>
     <_>5 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 9 -1.0</_>
     <_>11 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 2 -1.0</_>
     <_>10 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 12 -1.0</_>
     <_>6 1 2 6 2.0</_>
     <_>8 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 1 12 -1.0</_>
     <_>5 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 10 4 -1.0</_>
     <_>0 12 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>5 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 6 -1.0</_>
     <_>11 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 6 -1.0</_>
     <_>10 1 1 3 2.0</_>
     <_>11 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 1 -1.0</_>
     <_>12 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 1 -1.0</_>
     <_>7 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 2 -1.0</_>
     <_>9 3 1 1 2.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 1 -1.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 10 1 -1.0</_>
     <_>9 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 12 -1.0</_>
     <_>7 0 1 6 2.0</_>
     <_>8 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 9 -1.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 6 -1.0</_>
     <_>3 3 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 2 -1.0</_>
     <_>2 11 3 1 2.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 1 10 -1.0</_>
     <_>3 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 2 -1.0</_>
     <_>4 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 2 -1.0</_>
     <_>2 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 4 -1.0</_>
     <_>0 2 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 8 -1.0</_>
     <_>3 4 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 4 -1.0</_>
     <_>12 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
     <_>8 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>8 4 1 1 2.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 1 -1.0</_>
     <_>10 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 1 6 -1.0</_>
     <_>12 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 2 -1.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 3 -1.0</_>
     <_>7 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 7 -1.0</_>
     <_>8 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 2 -1.0</_>
     <_>5 3 3 1 2.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 2 -1.0</_>
     <_>2 7 3 1 2.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>0 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 12 4 -1.0</_>
     <_>6 9 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 12 9 -1.0</_>
     <_>7 4 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 4 -1.0</_>
     <_>11 10 1 2 2.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 12 -1.0</_>
     <_>10 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 1 4 -1.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 3 -1.0</_>
     <_>5 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 2 -1.0</_>
     <_>2 12 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 1 -1.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 2 -1.0</_>
     <_>0 12 5 1 2.0</_>
     <_>5 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 1 -1.0</_>
     <_>2 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 4 -1.0</_>
     <_>13 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 8 -1.0</_>
     <_>7 2 2 4 2.0</_>
     <_>9 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 2 -1.0</_>
     <_>10 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 6 2 -1.0</_>
     <_>0 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 8 1 1 2.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 4 6 -1.0</_>
     <_>1 4 2 3 2.0</_>
     <_>3 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 4 -1.0</_>
     <_>8 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 2 -1.0</_>
     <_>9 0 1 1 2.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 8 2 -1.0</_>
     <_>0 8 4 1 2.0</_>
     <_>4 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 7 2 -1.0</_>
     <_>1 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 12 2 -1.0</_>
     <_>6 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 3 2 -1.0</_>
     <_>0 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 6 -1.0</_>
     <_>6 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 1 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 3 -1.0</_>
     <_>9 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>6 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 2 -1.0</_>
     <_>10 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 10 -1.0</_>
     <_>11 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 6 -1.0</_>
     <_>12 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 5 4 -1.0</_>
     <_>8 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.0</_>
     <_>10 11 2 1 2.0</_>
     <_>12 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 2 -1.0</_>
     <_>6 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 4 -1.0</_>
     <_>10 9 2 2 2.0</_>
     <_>12 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 1 2 -1.0</_>
     <_>12 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>10 5 2 1 2.0</_>
     <_>12 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 8 -1.0</_>
     <_>10 6 1 4 2.0</_>
     <_>11 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 2 -1.0</_>
     <_>5 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 1 4 -1.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 1 2 -1.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 8 -1.0</_>
     <_>10 3 2 4 2.0</_>
     <_>12 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 1 4 -1.0</_>
     <_>10 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 7 8 -1.0</_>
     <_>7 10 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 4 -1.0</_>
     <_>8 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 7 -1.0</_>
     <_>6 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 3 8 -1.0</_>
     <_>9 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 6 -1.0</_>
     <_>7 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 12 1 -1.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 3 -1.0</_>
     <_>3 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 1 -1.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 6 -1.0</_>
     <_>2 7 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 4 -1.0</_>
     <_>5 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 9 -1.0</_>
     <_>10 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 4 -1.0</_>
     <_>1 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 7 4 -1.0</_>
     <_>4 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 3 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 3 -1.0</_>
     <_>3 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 6 4 -1.0</_>
     <_>1 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 2 -1.0</_>
     <_>6 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 4 -1.0</_>
     <_>2 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>10 10 2 2 2.0</_>
     <_>12 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 1 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 2 -1.0</_>
     <_>1 12 6 1 2.0</_>
     <_>7 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 8 -1.0</_>
     <_>3 2 4 4 2.0</_>
     <_>7 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 3 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.0</_>
     <_>9 10 1 2 2.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 2 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 2 -1.0</_>
     <_>3 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 2 -1.0</_>
     <_>7 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 5 4 -1.0</_>
     <_>4 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 3 6 -1.0</_>
     <_>2 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 8 -1.0</_>
     <_>4 3 1 4 2.0</_>
     <_>5 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 8 -1.0</_>
     <_>6 2 1 4 2.0</_>
     <_>7 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 3 -1.0</_>
     <_>3 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>9 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 6 1 -1.0</_>
     <_>2 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 8 -1.0</_>
     <_>9 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 1 -1.0</_>
     <_>6 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 3 -1.0</_>
     <_>4 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 2 -1.0</_>
     <_>1 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 9 -1.0</_>
     <_>7 5 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 3 -1.0</_>
     <_>8 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 2 -1.0</_>
     <_>10 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 11 4 -1.0</_>
     <_>3 8 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 6 -1.0</_>
     <_>4 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 2 -1.0</_>
     <_>7 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 4 -1.0</_>
     <_>9 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 7 4 -1.0</_>
     <_>6 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 12 -1.0</_>
     <_>4 6 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 3 -1.0</_>
     <_>8 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 6 3 -1.0</_>
     <_>4 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 2 -1.0</_>
     <_>5 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 5 2 -1.0</_>
     <_>5 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 4 -1.0</_>
     <_>2 5 1 2 2.0</_>
     <_>3 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 9 2 -1.0</_>
     <_>5 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 4 -1.0</_>
     <_>0 7 1 2 2.0</_>
     <_>1 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>4 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 2 -1.0</_>
     <_>1 10 1 1 2.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 2 -1.0</_>
     <_>4 2 2 1 2.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 6 -1.0</_>
     <_>2 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 4 -1.0</_>
     <_>1 0 6 2 2.0</_>
     <_>7 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 3 -1.0</_>
     <_>4 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 4 -1.0</_>
     <_>8 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 2 -1.0</_>
     <_>6 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 8 4 -1.0</_>
     <_>2 10 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 4 -1.0</_>
     <_>11 1 1 2 2.0</_>
     <_>12 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 2 -1.0</_>
     <_>3 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 11 6 -1.0</_>
     <_>3 7 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 1 4 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 12 -1.0</_>
     <_>9 1 1 6 2.0</_>
     <_>10 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 14 -1.0</_>
     <_>5 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 6 -1.0</_>
     <_>7 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 2 -1.0</_>
     <_>6 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 4 -1.0</_>
     <_>9 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 3 -1.0</_>
     <_>6 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 1 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>7 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 2 -1.0</_>
     <_>7 2 2 1 2.0</_>
     <_>9 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 10 4 -1.0</_>
     <_>0 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 2 -1.0</_>
     <_>2 10 2 1 2.0</_>
     <_>4 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 2 -1.0</_>
     <_>1 6 1 1 2.0</_>
     <_>2 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 4 2 -1.0</_>
     <_>4 10 2 1 2.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 1 -1.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 2 2 -1.0</_>
     <_>1 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 8 2 -1.0</_>
     <_>2 10 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 2 -1.0</_>
     <_>10 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 1 -1.0</_>
     <_>8 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 10 -1.0</_>
     <_>9 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 1 -1.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 4 -1.0</_>
     <_>6 2 4 2 2.0</_>
     <_>10 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 10 4 -1.0</_>
     <_>3 1 5 2 2.0</_>
     <_>8 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 2 -1.0</_>
     <_>3 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 2 -1.0</_>
     <_>3 2 5 1 2.0</_>
     <_>8 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 10 -1.0</_>
     <_>8 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 2 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 3 -1.0</_>
     <_>8 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 1 -1.0</_>
     <_>8 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 8 -1.0</_>
     <_>1 4 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 7 6 -1.0</_>
     <_>1 4 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 4 -1.0</_>
     <_>11 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 1 -1.0</_>
     <_>12 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 2 -1.0</_>
     <_>12 0 1 1 2.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 2 -1.0</_>
     <_>9 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 2 -1.0</_>
     <_>10 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 6 3 -1.0</_>
     <_>9 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 2 -1.0</_>
     <_>2 4 5 1 2.0</_>
     <_>7 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 6 -1.0</_>
     <_>1 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 10 -1.0</_>
     <_>5 3 1 5 2.0</_>
     <_>6 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 2 -1.0</_>
     <_>2 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 3 -1.0</_>
     <_>8 2 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 3 -1.0</_>
     <_>0 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 1 -1.0</_>
     <_>2 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 10 -1.0</_>
     <_>2 1 6 5 2.0</_>
     <_>8 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 2 -1.0</_>
     <_>3 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 2 -1.0</_>
     <_>1 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 13 8 -1.0</_>
     <_>1 6 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 1 -1.0</_>
     <_>8 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 13 2 -1.0</_>
     <_>0 7 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 2 -1.0</_>
     <_>6 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 7 -1.0</_>
     <_>1 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 10 -1.0</_>
     <_>0 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 4 -1.0</_>
     <_>4 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 2 4 -1.0</_>
     <_>7 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 1 -1.0</_>
     <_>6 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 7 6 -1.0</_>
     <_>4 8 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 10 -1.0</_>
     <_>0 4 6 5 2.0</_>
     <_>6 9 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 5 4 -1.0</_>
     <_>1 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 6 -1.0</_>
     <_>3 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 7 -1.0</_>
     <_>12 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 11 4 -1.0</_>
     <_>1 11 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 6 -1.0</_>
     <_>4 1 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 3 -1.0</_>
     <_>8 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 6 -1.0</_>
     <_>3 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 1 -1.0</_>
     <_>7 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 8 -1.0</_>
     <_>2 5 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 2 -1.0</_>
     <_>6 4 4 1 2.0</_>
     <_>10 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 4 -1.0</_>
     <_>0 3 3 2 2.0</_>
     <_>3 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 1 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 7 -1.0</_>
     <_>7 6 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 3 -1.0</_>
     <_>3 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 4 -1.0</_>
     <_>8 0 3 2 2.0</_>
     <_>11 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 6 -1.0</_>
     <_>5 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 11 4 -1.0</_>
     <_>3 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 4 -1.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 6 -1.0</_>
     <_>2 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 8 -1.0</_>
     <_>6 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 3 -1.0</_>
     <_>9 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 1 -1.0</_>
     <_>3 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 1 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 5 -1.0</_>
     <_>9 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 4 -1.0</_>
     <_>5 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 14 4 -1.0</_>
     <_>0 10 7 2 2.0</_>
     <_>7 12 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 3 -1.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 1 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 1 -1.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 4 -1.0</_>
     <_>5 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 3 -1.0</_>
     <_>7 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 8 -1.0</_>
     <_>5 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 5 -1.0</_>
     <_>11 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 1 -1.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 7 6 -1.0</_>
     <_>0 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 6 -1.0</_>
     <_>0 3 1 3 2.0</_>
     <_>1 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 13 -1.0</_>
     <_>4 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 8 -1.0</_>
     <_>9 0 2 4 2.0</_>
     <_>11 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 2 -1.0</_>
     <_>2 3 2 1 2.0</_>
     <_>4 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 4 4 -1.0</_>
     <_>2 2 2 2 2.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>5 10 1 1 2.0</_>
     <_>6 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 3 2 -1.0</_>
     <_>3 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 6 -1.0</_>
     <_>6 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 5 2 -1.0</_>
     <_>1 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 10 2 -1.0</_>
     <_>0 4 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 13 2 -1.0</_>
     <_>1 11 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 5 8 -1.0</_>
     <_>8 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 5 4 -1.0</_>
     <_>5 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 12 -1.0</_>
     <_>3 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 5 -1.0</_>
     <_>5 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 6 -1.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 3 -1.0</_>
     <_>11 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 4 -1.0</_>
     <_>12 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 2 -1.0</_>
     <_>6 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 4 -1.0</_>
     <_>9 0 1 2 2.0</_>
     <_>10 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 2 -1.0</_>
     <_>2 2 1 1 2.0</_>
     <_>3 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 1 2 -1.0</_>
     <_>3 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 1 -1.0</_>
     <_>3 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 1 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 8 -1.0</_>
     <_>5 5 4 4 2.0</_>
     <_>9 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 4 -1.0</_>
     <_>8 9 3 2 2.0</_>
     <_>11 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 9 -1.0</_>
     <_>3 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 10 -1.0</_>
     <_>8 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 10 -1.0</_>
     <_>8 3 3 5 2.0</_>
     <_>11 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 9 1 -1.0</_>
     <_>3 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 4 -1.0</_>
     <_>13 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 6 -1.0</_>
     <_>7 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 8 8 -1.0</_>
     <_>2 2 4 4 2.0</_>
     <_>6 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 4 -1.0</_>
     <_>10 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 12 -1.0</_>
     <_>6 2 2 6 2.0</_>
     <_>8 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 3 -1.0</_>
     <_>10 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 8 -1.0</_>
     <_>4 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 9 2 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 5 -1.0</_>
     <_>8 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 9 -1.0</_>
     <_>11 0 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 8 -1.0</_>
     <_>11 3 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 6 -1.0</_>
     <_>10 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 3 -1.0</_>
     <_>12 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 10 7 -1.0</_>
     <_>9 1 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 2 -1.0</_>
     <_>4 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 14 -1.0</_>
     <_>4 0 3 7 2.0</_>
     <_>7 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 10 -1.0</_>
     <_>6 2 1 5 2.0</_>
     <_>7 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 4 2 -1.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 3 1 -1.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 2 -1.0</_>
     <_>1 2 2 1 2.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 3 -1.0</_>
     <_>4 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 12 -1.0</_>
     <_>6 1 3 6 2.0</_>
     <_>9 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 6 -1.0</_>
     <_>6 3 1 3 2.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 4 -1.0</_>
     <_>1 3 6 2 2.0</_>
     <_>7 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 4 -1.0</_>
     <_>12 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 5 4 -1.0</_>
     <_>9 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 4 -1.0</_>
     <_>9 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 6 -1.0</_>
     <_>8 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 5 -1.0</_>
     <_>2 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>13 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 6 -1.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 9 1 -1.0</_>
     <_>8 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 4 -1.0</_>
     <_>12 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 4 -1.0</_>
     <_>0 1 5 2 2.0</_>
     <_>5 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 12 -1.0</_>
     <_>0 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 3 -1.0</_>
     <_>2 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 1 2 -1.0</_>
     <_>1 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 3 -1.0</_>
     <_>1 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 4 -1.0</_>
     <_>9 3 1 2 2.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 2 -1.0</_>
     <_>0 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 5 4 -1.0</_>
     <_>7 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 8 -1.0</_>
     <_>1 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 11 -1.0</_>
     <_>12 3 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 1 4 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 4 -1.0</_>
     <_>0 8 6 2 2.0</_>
     <_>6 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1.0</_>
     <_>6 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 6 -1.0</_>
     <_>4 8 4 3 2.0</_>
     <_>8 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 10 -1.0</_>
     <_>3 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 10 -1.0</_>
     <_>3 0 1 5 2.0</_>
     <_>4 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 6 -1.0</_>
     <_>3 4 1 3 2.0</_>
     <_>4 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 3 -1.0</_>
     <_>12 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 6 -1.0</_>
     <_>0 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 1 4 -1.0</_>
     <_>6 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 3 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 6 -1.0</_>
     <_>6 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 2 -1.0</_>
     <_>8 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 6 -1.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 6 -1.0</_>
     <_>9 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 5 -1.0</_>
     <_>6 0 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 2 -1.0</_>
     <_>7 4 2 1 2.0</_>
     <_>9 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>4 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 2 -1.0</_>
     <_>4 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>7 0 1 3 2.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 7 -1.0</_>
     <_>9 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 2 -1.0</_>
     <_>3 4 5 1 2.0</_>
     <_>8 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 3 -1.0</_>
     <_>12 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 4 -1.0</_>
     <_>12 4 1 2 2.0</_>
     <_>13 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 4 -1.0</_>
     <_>10 10 1 2 2.0</_>
     <_>11 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 12 -1.0</_>
     <_>3 0 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 2 -1.0</_>
     <_>11 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 7 -1.0</_>
     <_>10 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 2 -1.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 4 -1.0</_>
     <_>3 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 2 -1.0</_>
     <_>5 9 1 1 2.0</_>
     <_>6 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 6 2 -1.0</_>
     <_>1 12 3 1 2.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>9 6 1 1 2.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 2 -1.0</_>
     <_>2 8 2 1 2.0</_>
     <_>4 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 4 -1.0</_>
     <_>2 5 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 2 -1.0</_>
     <_>3 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 4 -1.0</_>
     <_>2 10 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 13 -1.0</_>
     <_>6 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 2 -1.0</_>
     <_>1 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 3 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 4 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 10 2 -1.0</_>
     <_>1 3 5 1 2.0</_>
     <_>6 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 1 -1.0</_>
     <_>7 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 10 2 -1.0</_>
     <_>9 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 2 3 -1.0</_>
     <_>2 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 4 -1.0</_>
     <_>5 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 12 -1.0</_>
     <_>5 6 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 4 1 -1.0</_>
     <_>7 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 10 9 -1.0</_>
     <_>7 5 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 6 -1.0</_>
     <_>3 6 5 3 2.0</_>
     <_>8 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 2 -1.0</_>
     <_>5 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 8 -1.0</_>
     <_>12 6 1 4 2.0</_>
     <_>13 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 1 2 -1.0</_>
     <_>11 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 4 -1.0</_>
     <_>0 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 2 -1.0</_>
     <_>0 5 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 2 -1.0</_>
     <_>5 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 4 -1.0</_>
     <_>1 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 1 -1.0</_>
     <_>5 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 2 -1.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 2 -1.0</_>
     <_>7 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 4 -1.0</_>
     <_>5 2 4 2 2.0</_>
     <_>9 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 2 -1.0</_>
     <_>4 0 3 1 2.0</_>
     <_>7 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 2 -1.0</_>
     <_>10 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 3 3 -1.0</_>
     <_>11 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 1 -1.0</_>
     <_>7 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>11 1 1 1 2.0</_>
     <_>12 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 10 -1.0</_>
     <_>0 5 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 1 -1.0</_>
     <_>10 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 4 -1.0</_>
     <_>0 1 1 2 2.0</_>
     <_>1 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 6 -1.0</_>
     <_>12 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 2 -1.0</_>
     <_>3 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 4 -1.0</_>
     <_>6 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 9 -1.0</_>
     <_>11 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 1 3 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1.0</_>
     <_>7 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 4 -1.0</_>
     <_>7 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 1 -1.0</_>
     <_>3 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 12 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 3 -1.0</_>
     <_>7 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 1 -1.0</_>
     <_>4 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 14 -1.0</_>
     <_>7 0 4 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 2 -1.0</_>
     <_>1 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 2 -1.0</_>
     <_>2 3 1 1 2.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 4 -1.0</_>
     <_>3 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 10 -1.0</_>
     <_>3 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 5 12 -1.0</_>
     <_>5 7 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 14 -1.0</_>
     <_>0 7 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 8 1 -1.0</_>
     <_>9 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 8 -1.0</_>
     <_>2 7 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 2 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 6 -1.0</_>
     <_>5 5 4 3 2.0</_>
     <_>9 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 4 -1.0</_>
     <_>12 0 1 2 2.0</_>
     <_>13 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>12 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 1 -1.0</_>
     <_>12 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 1 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 7 -1.0</_>
     <_>5 1 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>7 1 1 2 2.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 8 -1.0</_>
     <_>9 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 9 -1.0</_>
     <_>0 8 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 8 -1.0</_>
     <_>2 0 1 4 2.0</_>
     <_>3 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 1 -1.0</_>
     <_>6 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 7 -1.0</_>
     <_>1 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 3 -1.0</_>
     <_>4 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 7 -1.0</_>
     <_>1 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 2 -1.0</_>
     <_>1 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 7 2 -1.0</_>
     <_>4 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 2 -1.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 3 -1.0</_>
     <_>5 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1.0</_>
     <_>9 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 1 -1.0</_>
     <_>12 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 4 -1.0</_>
     <_>7 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 2 -1.0</_>
     <_>10 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 4 -1.0</_>
     <_>2 2 3 2 2.0</_>
     <_>5 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 4 -1.0</_>
     <_>1 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 4 -1.0</_>
     <_>4 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>0 8 2 3 2.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 3 -1.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 2 -1.0</_>
     <_>3 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 6 -1.0</_>
     <_>4 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 4 -1.0</_>
     <_>5 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 4 -1.0</_>
     <_>13 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>11 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 6 2 -1.0</_>
     <_>5 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.0</_>
     <_>0 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 4 -1.0</_>
     <_>1 1 1 2 2.0</_>
     <_>2 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 6 -1.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 12 -1.0</_>
     <_>2 0 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 8 -1.0</_>
     <_>6 4 4 4 2.0</_>
     <_>10 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1.0</_>
     <_>11 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 3 -1.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 5 4 -1.0</_>
     <_>0 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 1 -1.0</_>
     <_>6 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 3 -1.0</_>
     <_>0 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>0 6 1 1 2.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 7 2 -1.0</_>
     <_>5 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 8 2 -1.0</_>
     <_>1 11 4 1 2.0</_>
     <_>5 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 1 2 -1.0</_>
     <_>6 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 1 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 8 -1.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 5 -1.0</_>
     <_>8 3 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 6 -1.0</_>
     <_>5 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 2 -1.0</_>
     <_>8 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 2 -1.0</_>
     <_>6 0 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 4 -1.0</_>
     <_>4 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 5 -1.0</_>
     <_>9 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 6 -1.0</_>
     <_>2 0 4 3 2.0</_>
     <_>6 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 9 -1.0</_>
     <_>0 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 2 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 6 -1.0</_>
     <_>4 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 6 -1.0</_>
     <_>4 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 1 10 -1.0</_>
     <_>12 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 4 -1.0</_>
     <_>1 11 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 4 2 -1.0</_>
     <_>6 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 8 -1.0</_>
     <_>4 2 5 4 2.0</_>
     <_>9 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 3 -1.0</_>
     <_>8 5 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 1 2 -1.0</_>
     <_>12 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 1 6 -1.0</_>
     <_>10 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 2 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 2 -1.0</_>
     <_>9 11 1 1 2.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 6 -1.0</_>
     <_>5 6 3 3 2.0</_>
     <_>8 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 9 5 -1.0</_>
     <_>3 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 1 -1.0</_>
     <_>3 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 1 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 6 -1.0</_>
     <_>10 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 4 -1.0</_>
     <_>0 0 3 2 2.0</_>
     <_>3 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 9 8 -1.0</_>
     <_>3 6 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 1 -1.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 2 -1.0</_>
     <_>7 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 2 -1.0</_>
     <_>4 5 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 11 -1.0</_>
     <_>6 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 4 4 -1.0</_>
     <_>7 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 6 -1.0</_>
     <_>11 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 3 -1.0</_>
     <_>12 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 2 -1.0</_>
     <_>0 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 6 -1.0</_>
     <_>8 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 10 -1.0</_>
     <_>1 2 1 5 2.0</_>
     <_>2 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 4 -1.0</_>
     <_>9 10 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 2 -1.0</_>
     <_>12 2 1 1 2.0</_>
     <_>13 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 1 -1.0</_>
     <_>1 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 4 -1.0</_>
     <_>6 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 2 -1.0</_>
     <_>7 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 6 -1.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 2 -1.0</_>
     <_>6 10 1 1 2.0</_>
     <_>7 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 3 -1.0</_>
     <_>7 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 5 -1.0</_>
     <_>5 8 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 4 -1.0</_>
     <_>4 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 2 -1.0</_>
     <_>5 6 4 1 2.0</_>
     <_>9 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
     <_>11 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>8 5 1 2 2.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 3 -1.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 1 12 -1.0</_>
     <_>8 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 6 4 -1.0</_>
     <_>10 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 5 -1.0</_>
     <_>10 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 2 -1.0</_>
     <_>8 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 7 4 -1.0</_>
     <_>4 6 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 11 2 -1.0</_>
     <_>2 6 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 5 -1.0</_>
     <_>9 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 3 2 -1.0</_>
     <_>2 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 6 -1.0</_>
     <_>12 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 12 -1.0</_>
     <_>10 2 1 6 2.0</_>
     <_>11 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 10 12 -1.0</_>
     <_>9 2 5 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 6 -1.0</_>
     <_>1 8 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 1 -1.0</_>
     <_>2 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 1 4 -1.0</_>
     <_>4 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 1 -1.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 4 -1.0</_>
     <_>1 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 4 -1.0</_>
     <_>0 9 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 6 -1.0</_>
     <_>2 2 1 3 2.0</_>
     <_>3 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 4 -1.0</_>
     <_>2 10 1 2 2.0</_>
     <_>3 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 3 -1.0</_>
     <_>3 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>9 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 10 6 -1.0</_>
     <_>0 7 5 3 2.0</_>
     <_>5 10 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 8 -1.0</_>
     <_>3 6 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 6 -1.0</_>
     <_>1 2 4 3 2.0</_>
     <_>5 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 1 6 -1.0</_>
     <_>13 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 6 -1.0</_>
     <_>9 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>5 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 9 -1.0</_>
     <_>9 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 6 -1.0</_>
     <_>7 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>6 5 2 1 2.0</_>
     <_>8 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 2 -1.0</_>
     <_>3 1 3 1 2.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 6 -1.0</_>
     <_>9 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 2 -1.0</_>
     <_>2 2 3 1 2.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 3 -1.0</_>
     <_>1 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 2 -1.0</_>
     <_>13 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 5 -1.0</_>
     <_>3 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 10 -1.0</_>
     <_>5 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 2 -1.0</_>
     <_>3 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 2 -1.0</_>
     <_>1 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 4 -1.0</_>
     <_>1 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 3 -1.0</_>
     <_>10 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 8 2 -1.0</_>
     <_>9 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 6 -1.0</_>
     <_>4 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 4 -1.0</_>
     <_>4 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 5 -1.0</_>
     <_>11 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 1 -1.0</_>
     <_>8 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 7 -1.0</_>
     <_>7 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 6 -1.0</_>
     <_>13 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 12 -1.0</_>
     <_>4 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 6 -1.0</_>
     <_>3 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 1 -1.0</_>
     <_>3 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 8 -1.0</_>
     <_>0 0 2 4 2.0</_>
     <_>2 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 3 4 -1.0</_>
     <_>2 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 7 -1.0</_>
     <_>13 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 3 -1.0</_>
     <_>1 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 7 -1.0</_>
     <_>11 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 10 2 -1.0</_>
     <_>1 11 5 1 2.0</_>
     <_>6 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 6 -1.0</_>
     <_>2 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 8 9 -1.0</_>
     <_>4 5 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 2 -1.0</_>
     <_>9 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 12 -1.0</_>
     <_>4 0 1 6 2.0</_>
     <_>5 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.0</_>
     <_>3 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>5 7 1 1 2.0</_>
     <_>6 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 6 -1.0</_>
     <_>3 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 4 -1.0</_>
     <_>10 0 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 2 -1.0</_>
     <_>8 12 2 1 2.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 8 -1.0</_>
     <_>11 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 4 -1.0</_>
     <_>4 0 4 2 2.0</_>
     <_>8 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 6 -1.0</_>
     <_>10 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 2 -1.0</_>
     <_>0 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 2 2 -1.0</_>
     <_>2 8 1 1 2.0</_>
     <_>3 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 2 -1.0</_>
     <_>0 5 2 1 2.0</_>
     <_>2 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 2 -1.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 7 4 -1.0</_>
     <_>4 9 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 3 12 -1.0</_>
     <_>10 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 3 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 10 -1.0</_>
     <_>10 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 12 -1.0</_>
     <_>9 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 8 4 -1.0</_>
     <_>6 0 4 2 2.0</_>
     <_>10 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 3 -1.0</_>
     <_>7 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 2 -1.0</_>
     <_>0 0 1 1 2.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 10 -1.0</_>
     <_>0 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 6 -1.0</_>
     <_>13 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 1 -1.0</_>
     <_>9 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 10 6 -1.0</_>
     <_>0 4 5 3 2.0</_>
     <_>5 7 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 2 -1.0</_>
     <_>1 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>10 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 10 -1.0</_>
     <_>5 0 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 1 -1.0</_>
     <_>5 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 7 -1.0</_>
     <_>10 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 1 2 -1.0</_>
     <_>0 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 6 -1.0</_>
     <_>7 3 2 3 2.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 2 -1.0</_>
     <_>9 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 7 -1.0</_>
     <_>7 1 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 1 -1.0</_>
     <_>7 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 6 -1.0</_>
     <_>4 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 1 12 -1.0</_>
     <_>12 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 2 -1.0</_>
     <_>2 5 3 1 2.0</_>
     <_>5 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>5 0 1 2 2.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 7 12 -1.0</_>
     <_>6 8 7 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 2 -1.0</_>
     <_>10 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 4 -1.0</_>
     <_>0 3 1 2 2.0</_>
     <_>1 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 5 -1.0</_>
     <_>8 3 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 2 -1.0</_>
     <_>2 2 5 1 2.0</_>
     <_>7 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 2 -1.0</_>
     <_>9 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 7 4 -1.0</_>
     <_>2 11 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 8 -1.0</_>
     <_>8 1 3 4 2.0</_>
     <_>11 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 1 6 -1.0</_>
     <_>12 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 1 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 9 -1.0</_>
     <_>12 3 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>1 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 2 4 -1.0</_>
     <_>0 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 1 -1.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 3 -1.0</_>
     <_>13 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 8 -1.0</_>
     <_>2 7 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 12 -1.0</_>
     <_>9 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 12 -1.0</_>
     <_>9 1 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 1 -1.0</_>
     <_>4 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.0</_>
     <_>5 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 4 -1.0</_>
     <_>9 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>12 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 4 -1.0</_>
     <_>10 6 1 2 2.0</_>
     <_>11 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 4 -1.0</_>
     <_>3 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 3 2 -1.0</_>
     <_>8 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 2 -1.0</_>
     <_>8 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 2 -1.0</_>
     <_>7 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 1 2 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 9 4 -1.0</_>
     <_>2 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>6 2 2 2 2.0</_>
     <_>8 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 4 8 -1.0</_>
     <_>11 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 6 1 -1.0</_>
     <_>10 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 12 -1.0</_>
     <_>0 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 6 -1.0</_>
     <_>9 2 1 3 2.0</_>
     <_>10 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 4 -1.0</_>
     <_>0 0 1 2 2.0</_>
     <_>1 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 4 -1.0</_>
     <_>1 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.0</_>
     <_>7 3 2 1 2.0</_>
     <_>9 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 8 -1.0</_>
     <_>4 5 2 4 2.0</_>
     <_>6 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 3 -1.0</_>
     <_>2 6 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 1 4 -1.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 2 -1.0</_>
     <_>5 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 2 -1.0</_>
     <_>1 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.0</_>
     <_>6 4 1 3 2.0</_>
     <_>7 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 3 4 -1.0</_>
     <_>3 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 7 -1.0</_>
     <_>6 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 2 -1.0</_>
     <_>1 4 1 1 2.0</_>
     <_>2 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 6 -1.0</_>
     <_>7 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 5 -1.0</_>
     <_>7 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 8 -1.0</_>
     <_>6 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 2 2 -1.0</_>
     <_>4 11 1 1 2.0</_>
     <_>5 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1.0</_>
     <_>6 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 10 -1.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 8 -1.0</_>
     <_>0 7 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 2 -1.0</_>
     <_>12 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 8 -1.0</_>
     <_>12 1 1 4 2.0</_>
     <_>13 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 1 2 -1.0</_>
     <_>13 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 3 4 -1.0</_>
     <_>0 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 6 -1.0</_>
     <_>6 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 8 -1.0</_>
     <_>2 1 1 4 2.0</_>
     <_>3 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 8 -1.0</_>
     <_>0 3 2 4 2.0</_>
     <_>2 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 7 6 -1.0</_>
     <_>3 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 8 -1.0</_>
     <_>12 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 6 -1.0</_>
     <_>7 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1.0</_>
     <_>4 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 10 -1.0</_>
     <_>7 0 1 5 2.0</_>
     <_>8 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 6 -1.0</_>
     <_>8 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 10 -1.0</_>
     <_>8 3 2 5 2.0</_>
     <_>10 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 2 -1.0</_>
     <_>7 3 3 1 2.0</_>
     <_>10 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 4 -1.0</_>
     <_>0 8 2 2 2.0</_>
     <_>2 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 4 -1.0</_>
     <_>10 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 2 -1.0</_>
     <_>6 9 1 1 2.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 2 -1.0</_>
     <_>4 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>8 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 1 4 -1.0</_>
     <_>7 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 4 -1.0</_>
     <_>0 4 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 13 -1.0</_>
     <_>5 1 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 1 -1.0</_>
     <_>5 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 6 -1.0</_>
     <_>4 2 4 3 2.0</_>
     <_>8 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 10 -1.0</_>
     <_>9 0 1 5 2.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 8 -1.0</_>
     <_>8 0 3 4 2.0</_>
     <_>11 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 8 5 -1.0</_>
     <_>6 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 1 -1.0</_>
     <_>11 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 6 -1.0</_>
     <_>11 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 6 -1.0</_>
     <_>4 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 5 -1.0</_>
     <_>4 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 2 4 -1.0</_>
     <_>4 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 5 -1.0</_>
     <_>8 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 9 2 -1.0</_>
     <_>1 12 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 1 -1.0</_>
     <_>3 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 2 -1.0</_>
     <_>2 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 10 5 -1.0</_>
     <_>8 2 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>9 5 1 1 2.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 3 -1.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 4 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 6 -1.0</_>
     <_>8 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.0</_>
     <_>4 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 12 -1.0</_>
     <_>3 2 4 6 2.0</_>
     <_>7 8 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 1 -1.0</_>
     <_>8 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 2 -1.0</_>
     <_>8 9 1 1 2.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 2 -1.0</_>
     <_>4 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 2 -1.0</_>
     <_>6 4 3 1 2.0</_>
     <_>9 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 7 2 -1.0</_>
     <_>4 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 8 -1.0</_>
     <_>6 2 5 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 6 6 -1.0</_>
     <_>7 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 2 -1.0</_>
     <_>6 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 1 3 -1.0</_>
     <_>13 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 4 -1.0</_>
     <_>5 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 3 -1.0</_>
     <_>11 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 8 -1.0</_>
     <_>0 0 1 4 2.0</_>
     <_>1 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 2 -1.0</_>
     <_>10 0 2 1 2.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>8 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 4 -1.0</_>
     <_>12 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 4 -1.0</_>
     <_>3 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 6 -1.0</_>
     <_>6 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 3 2 -1.0</_>
     <_>0 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 2 -1.0</_>
     <_>9 0 2 1 2.0</_>
     <_>11 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 12 -1.0</_>
     <_>5 1 1 6 2.0</_>
     <_>6 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 2 3 -1.0</_>
     <_>13 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 2 -1.0</_>
     <_>11 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 6 4 -1.0</_>
     <_>6 7 3 2 2.0</_>
     <_>9 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 1 -1.0</_>
     <_>6 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 6 -1.0</_>
     <_>3 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 12 4 -1.0</_>
     <_>0 0 6 2 2.0</_>
     <_>6 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 11 4 -1.0</_>
     <_>0 7 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 2 -1.0</_>
     <_>2 5 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 5 4 -1.0</_>
     <_>4 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 1 -1.0</_>
     <_>10 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 8 2 -1.0</_>
     <_>5 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 4 -1.0</_>
     <_>4 1 1 2 2.0</_>
     <_>5 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 3 1 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 4 6 -1.0</_>
     <_>7 1 2 3 2.0</_>
     <_>9 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 2 -1.0</_>
     <_>11 10 1 1 2.0</_>
     <_>12 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>8 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 2 -1.0</_>
     <_>5 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 2 2 -1.0</_>
     <_>2 7 1 1 2.0</_>
     <_>3 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 4 -1.0</_>
     <_>10 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 4 -1.0</_>
     <_>5 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 6 -1.0</_>
     <_>5 3 2 3 2.0</_>
     <_>7 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 6 -1.0</_>
     <_>10 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 1 2 -1.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 4 -1.0</_>
     <_>10 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 4 -1.0</_>
     <_>2 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 2 -1.0</_>
     <_>4 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 6 -1.0</_>
     <_>6 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 1 2 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 2 -1.0</_>
     <_>4 8 3 1 2.0</_>
     <_>7 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 1 -1.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 3 -1.0</_>
     <_>5 0 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 12 -1.0</_>
     <_>0 2 3 6 2.0</_>
     <_>3 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 1 -1.0</_>
     <_>6 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 4 -1.0</_>
     <_>5 8 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 6 -1.0</_>
     <_>1 8 1 3 2.0</_>
     <_>2 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 1 -1.0</_>
     <_>2 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 3 -1.0</_>
     <_>12 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 4 -1.0</_>
     <_>1 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 6 -1.0</_>
     <_>6 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 4 -1.0</_>
     <_>8 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 6 -1.0</_>
     <_>7 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 1 -1.0</_>
     <_>8 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 6 -1.0</_>
     <_>11 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 6 -1.0</_>
     <_>0 4 2 3 2.0</_>
     <_>2 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 1 6 -1.0</_>
     <_>4 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 6 -1.0</_>
     <_>2 5 1 3 2.0</_>
     <_>3 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 5 2 -1.0</_>
     <_>7 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>6 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 6 -1.0</_>
     <_>1 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 2 -1.0</_>
     <_>0 6 6 1 2.0</_>
     <_>6 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 12 -1.0</_>
     <_>3 0 3 6 2.0</_>
     <_>6 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 10 -1.0</_>
     <_>6 0 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 8 5 -1.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 6 -1.0</_>
     <_>3 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 5 -1.0</_>
     <_>9 4 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 10 4 -1.0</_>
     <_>4 10 5 2 2.0</_>
     <_>9 12 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 8 -1.0</_>
     <_>10 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 4 -1.0</_>
     <_>10 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 6 -1.0</_>
     <_>7 3 1 3 2.0</_>
     <_>8 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 6 -1.0</_>
     <_>5 2 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 1 3 -1.0</_>
     <_>13 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 1 4 -1.0</_>
     <_>3 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
     <_>2 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 3 -1.0</_>
     <_>6 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 8 -1.0</_>
     <_>0 0 7 4 2.0</_>
     <_>7 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 2 -1.0</_>
     <_>8 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 8 -1.0</_>
     <_>4 0 3 4 2.0</_>
     <_>7 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 10 -1.0</_>
     <_>1 5 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 5 -1.0</_>
     <_>6 1 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 10 -1.0</_>
     <_>6 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 9 3 -1.0</_>
     <_>2 4 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 6 6 -1.0</_>
     <_>6 3 3 3 2.0</_>
     <_>9 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 4 2 -1.0</_>
     <_>3 9 2 1 2.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 2 6 -1.0</_>
     <_>3 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 10 6 -1.0</_>
     <_>3 3 5 3 2.0</_>
     <_>8 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 12 1 -1.0</_>
     <_>6 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 3 -1.0</_>
     <_>11 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 8 -1.0</_>
     <_>4 2 1 4 2.0</_>
     <_>5 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 4 -1.0</_>
     <_>5 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 7 -1.0</_>
     <_>7 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 10 -1.0</_>
     <_>7 0 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 11 -1.0</_>
     <_>5 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 2 8 -1.0</_>
     <_>8 4 1 4 2.0</_>
     <_>9 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 4 -1.0</_>
     <_>6 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 4 -1.0</_>
     <_>4 2 3 2 2.0</_>
     <_>7 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 1 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 2 -1.0</_>
     <_>1 2 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 1 -1.0</_>
     <_>8 0 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 3 -1.0</_>
     <_>6 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 2 -1.0</_>
     <_>12 1 1 1 2.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.0</_>
     <_>1 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 2 -1.0</_>
     <_>6 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 10 -1.0</_>
     <_>0 1 4 5 2.0</_>
     <_>4 6 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 3 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 3 -1.0</_>
     <_>3 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 1 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
