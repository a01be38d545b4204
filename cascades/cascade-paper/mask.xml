<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>25</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>9</maxWeakCount>
    <stageThreshold>-1.5806934</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.12808631 0 -1 1 -0.0060007423 -2 -3 2 -0.0012374477</internalNodes>
      <leafValues>-0.680602 0.3189189 0.8299712 -0.168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.07171575 0 -1 4 -0.01841588 -2 -3 5 0.77071047</internalNodes>
      <leafValues>-0.61110204 0.06668195 0.6028579 -0.922418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0006810144 0 -1 7 0.0022227215 -2 -3 8 -0.001624099</internalNodes>
      <leafValues>-0.14586464 0.42832327 0.29595017 -0.6302018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009896287 0 -1 10 -0.11455112 -2 -3 11 -0.07403667</internalNodes>
      <leafValues>-0.7343058 0.24190445 0.54877776 -0.61424404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 0.011409447 0 -1 13 -0.003350526 -2 -3 14 0.031596757</internalNodes>
      <leafValues>-0.1107926 -0.8430571 0.46458724 -0.9433376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.0006144141 0 -1 16 -0.16692865 -2 -3 17 0.0077081537</internalNodes>
      <leafValues>0.862767 -0.5478559 -0.12971652 0.35298797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 -0.02944605 0 -1 19 -0.0058244932 -2 -3 20 0.031240495</internalNodes>
      <leafValues>-1.0 0.6544039 -0.37355942 0.2072923</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 -0.012834515 0 -1 22 0.005062424 -2 -3 23 0.00015610046</internalNodes>
      <leafValues>0.5451201 -0.60005194 -0.47797292 0.11222642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.00067644834 0 -1 25 0.004813225 -2 -3 26 -0.038533177</internalNodes>
      <leafValues>-0.36589152 0.72793216 -0.56843567 0.31266302</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-1.4566567</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 27 0.118761525 0 -1 28 -0.09897368 -2 -3 29 -0.0012330508</internalNodes>
      <leafValues>0.22167487 -0.584078 0.7861635 -0.2</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0345874 0 -1 31 -0.40219784 -2 -3 32 0.08401102</internalNodes>
      <leafValues>-0.49442145 0.12885146 -0.079518184 0.6514532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.0010719527 0 -1 34 0.0048712892 -2 -3 35 5.5553784e-05</internalNodes>
      <leafValues>0.28262806 -0.52586 -0.6775031 -0.16249555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.013445357 0 -1 37 0.00015772317 -2 -3 38 -0.0031829563</internalNodes>
      <leafValues>-0.43777502 0.0757145 -0.5981647 0.45765355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.002271379 0 -1 40 -0.008707274 -2 -3 41 -0.015618768</internalNodes>
      <leafValues>-0.7141393 0.5460899 -0.7900342 -0.05897744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 0.0040836036 0 -1 43 -0.004257201 -2 -3 44 0.02673576</internalNodes>
      <leafValues>0.030867098 -0.5065272 -0.043528773 0.47713017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 0.00050969876 0 -1 46 -0.0003976994 -2 -3 47 0.0024126668</internalNodes>
      <leafValues>0.26464579 -0.13801494 -0.5151499 0.45458895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.0051054517 0 -1 49 -0.0018886912 -2 -3 50 0.002419619</internalNodes>
      <leafValues>-1.0 0.70957464 0.005356381 -0.5916424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 -0.00045001874 0 -1 52 0.1266581 -2 -3 53 -0.13584553</internalNodes>
      <leafValues>-0.58801806 0.48511478 -0.86538225 0.124910586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.008782328 0 -1 55 -0.07610479 -2 -3 56 0.006898639</internalNodes>
      <leafValues>-0.0987583 0.5927878 -0.29885298 0.2561639</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.004681525 0 -1 58 0.002643268 -2 -3 59 0.059529603</internalNodes>
      <leafValues>-0.11758702 0.26125816 -0.96186906 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.083830744 0 -1 61 -0.09773684 -2 -3 62 0.0046395254</internalNodes>
      <leafValues>0.40343997 -0.1388456 0.9074662 -0.87198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0064794365 0 -1 64 -0.00024058844 -2 -3 65 -0.0012336614</internalNodes>
      <leafValues>0.14557932 -0.29352173 -0.7952468 0.39160892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 0.0017388877 0 -1 67 -0.0014790586 -2 -3 68 -0.0917765</internalNodes>
      <leafValues>-0.3499724 0.17487772 -0.57367593 0.91246355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 69 -3.498892e-05 0 -1 70 0.0030017179 -2 -3 71 -0.0090424325</internalNodes>
      <leafValues>0.26574644 -0.29718566 0.32832298 -0.40920344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 72 -0.080323614 0 -1 73 -0.0024447648 -2 -3 74 -0.002034125</internalNodes>
      <leafValues>-0.56845963 0.012029679 -1.0 0.90584564</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>16</maxWeakCount>
    <stageThreshold>-1.2544824</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 75 0.13040227 0 -1 76 -0.062821686 -2 -3 77 -0.009685418</internalNodes>
      <leafValues>-0.62974685 -0.2284264 0.725 -0.12727273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 7 0.003414984 0 -1 78 0.03142338 -2 -3 79 0.000873368</internalNodes>
      <leafValues>-0.3993442 0.17101891 0.403323 -0.2283799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.023842365 0 -1 81 -0.010059999 -2 -3 82 0.05144611</internalNodes>
      <leafValues>-0.09695719 -0.84820324 -0.119660065 0.30833107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.044761162 0 -1 84 -0.016334865 -2 -3 85 -0.0025294684</internalNodes>
      <leafValues>0.67793393 0.051941346 -0.023579163 -0.47437227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.006062102 0 -1 87 0.0024291684 -2 -3 88 0.07378189</internalNodes>
      <leafValues>-0.4290717 0.12834458 -0.012041621 0.47654086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 0.0011631134 0 -1 90 -0.0003650636 -2 -3 91 -0.033065725</internalNodes>
      <leafValues>0.17409563 -0.20010528 0.93337953 -0.69724685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.018342948 0 -1 93 -0.0015317663 -2 -3 94 -0.0074429717</internalNodes>
      <leafValues>-0.7347672 -0.088031545 0.6226529 0.036908206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0036191833 0 -1 96 0.06891948 -2 -3 97 0.0068952837</internalNodes>
      <leafValues>0.41683292 -0.3199464 -0.30092818 0.10845546</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.018789794 0 -1 99 -0.18269736 -2 -3 100 -0.0013161558</internalNodes>
      <leafValues>0.51628965 -0.68759906 0.2122345 -0.1962705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 -0.04698071 0 -1 102 -0.15072635 -2 -3 103 -0.0062823705</internalNodes>
      <leafValues>0.1833731 -0.3140637 0.23713508 -0.904232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 -0.006685725 0 -1 105 0.038246565 -2 -3 106 -0.01960554</internalNodes>
      <leafValues>-0.89062047 0.22056845 0.25811324 -0.09554403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.053786024 0 -1 108 0.21042873 -2 -3 109 -0.04693944</internalNodes>
      <leafValues>-0.15148707 0.6091366 -0.6544619 0.4014985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 -0.27638608 0 -1 111 0.008500282 -2 -3 112 -0.010284403</internalNodes>
      <leafValues>-0.0025888407 -0.5950178 -0.2977017 0.65722054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0073063057 0 -1 114 -0.0010952514 -2 -3 115 0.5443497</internalNodes>
      <leafValues>0.11880888 -0.34687695 0.29041183 -0.66665715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 -0.005933281 0 -1 117 -0.13654023 -2 -3 118 -0.00023434445</internalNodes>
      <leafValues>0.9024987 -0.7062009 0.22442009 -0.1394663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.00949854 0 -1 120 0.0012045542 -2 -3 121 -0.004849431</internalNodes>
      <leafValues>-0.005204797 -0.7650306 -0.80159736 0.71909124</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>19</maxWeakCount>
    <stageThreshold>-1.367379</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 122 0.035619818 0 -1 123 0.008632143 -2 -3 124 -0.018362913</internalNodes>
      <leafValues>-0.6178344 -0.16216215 0.6642857 -0.008902078</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.09998855 0 -1 126 0.04568101 -2 -3 127 -0.015525691</internalNodes>
      <leafValues>-0.6567197 0.49874124 0.38385573 -0.10567269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 -6.124362e-05 0 -1 129 -0.0011454142 -2 -3 130 -0.016849823</internalNodes>
      <leafValues>0.4058778 -0.006414112 0.3440915 -0.43593895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 0.000498297 0 -1 132 0.0009037062 -2 -3 133 -0.07921618</internalNodes>
      <leafValues>-0.4005586 0.12431589 -0.54635715 0.2280387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.09161183 0 -1 135 -0.037727814 -2 -3 136 0.092335984</internalNodes>
      <leafValues>-0.70631325 0.6763696 -0.32050857 0.13907272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.005772316 0 -1 138 0.045078658 -2 -3 139 0.0026469599</internalNodes>
      <leafValues>-0.25175524 0.1852002 0.46259224 -0.3570505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.00049457676 0 -1 141 -0.0052812602 -2 -3 142 0.071429335</internalNodes>
      <leafValues>0.22960968 -0.10789477 -0.5649453 0.6669182</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 0.03358127 0 -1 144 0.011368625 -2 -3 145 0.06979973</internalNodes>
      <leafValues>-0.059323408 -0.85323644 0.43880475 -0.7926443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 146 -0.30815825 0 -1 147 0.0023844866 -2 -3 148 -0.07759454</internalNodes>
      <leafValues>-0.19327427 0.26020232 -1.0 0.38915405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 149 0.0026974322 0 -1 150 -0.0021237521 -2 -3 151 0.13607132</internalNodes>
      <leafValues>0.2828304 -0.10592623 -0.6516228 0.9237401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 0.05531536 0 -1 153 -0.0013118447 -2 -3 154 -0.04004055</internalNodes>
      <leafValues>0.090088904 -0.40006304 0.6447269 0.0024547097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 155 -0.03325419 0 -1 156 0.0245708 -2 -3 157 -0.012243825</internalNodes>
      <leafValues>-0.7951747 0.75378776 0.40026885 -0.045100387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 158 0.0041085426 0 -1 159 -0.0010485693 -2 -3 160 0.029883998</internalNodes>
      <leafValues>0.16020475 -0.19092356 0.76328826 -0.8866567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 161 0.00075835036 0 -1 162 -0.0010114302 -2 -3 163 0.09359054</internalNodes>
      <leafValues>0.3525875 -0.051329166 -0.6043686 0.03376868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 164 -0.006500797 0 -1 165 -0.0048553543 -2 -3 166 -0.0048668357</internalNodes>
      <leafValues>0.6309755 -0.8741869 -0.9441037 0.059724748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 167 0.0010772434 0 -1 168 -0.012917545 -2 -3 169 0.0014000514</internalNodes>
      <leafValues>0.14022304 -0.28985167 0.432293 -0.3090895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.010012798 0 -1 171 -0.0073755286 -2 -3 172 -4.566972e-05</internalNodes>
      <leafValues>-0.08180783 -0.6772384 0.26949218 -0.11704483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.003357395 0 -1 174 -0.0037283045 -2 -3 175 0.0009821155</internalNodes>
      <leafValues>-0.90752584 0.37072995 -0.2316033 0.15735023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 -0.002119449 0 -1 177 0.03751503 -2 -3 178 -0.0056746984</internalNodes>
      <leafValues>-0.23657414 0.48408693 0.16714 -0.2700298</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-1.3041846</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 179 0.050512508 0 -1 180 0.005524005 -2 -3 181 -0.002857984</internalNodes>
      <leafValues>-0.5229358 -0.03307888 0.54340833 -0.22044729</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.00451897 0 -1 183 -0.0006956172 -2 -3 184 -0.055505693</internalNodes>
      <leafValues>0.029024247 -0.47472847 -0.41188923 0.32543948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.006957081 0 -1 186 0.05650469 -2 -3 187 -0.016332572</internalNodes>
      <leafValues>0.010606654 0.6111374 0.34505838 -0.19343875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 188 -0.0968754 0 -1 189 -0.481804 -2 -3 190 0.028450275</internalNodes>
      <leafValues>-0.8423787 0.6495413 -0.2256661 0.13525935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 191 -0.0010852851 0 -1 192 -0.07967551 -2 -3 191 0.00070976384</internalNodes>
      <leafValues>0.26252827 -0.8694234 0.14041655 -0.42144582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.00023458092 0 -1 194 -0.0040995395 -2 -3 195 0.00024913077</internalNodes>
      <leafValues>0.31569818 -0.08264623 -0.45644644 0.011488194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 0.0004144609 0 -1 197 0.0023020175 -2 -3 198 0.0017032665</internalNodes>
      <leafValues>-0.021445157 0.41180354 -0.5868572 0.07383046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.005917941 0 -1 200 0.0068577137 -2 -3 201 0.0016469953</internalNodes>
      <leafValues>0.44062433 -0.6593717 -0.20644419 0.24759619</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0015584597 0 -1 203 -0.026265208 -2 -3 204 0.052885767</internalNodes>
      <leafValues>0.22187518 -0.7787015 0.13859406 -0.36963236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0017160147 0 -1 206 0.05487957 -2 -3 207 -0.002758128</internalNodes>
      <leafValues>-0.26373458 0.102200955 -0.5685415 0.4402223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.06795707 0 -1 209 -0.0013171517 -2 -3 210 0.0048176106</internalNodes>
      <leafValues>0.08027004 -0.60850126 -0.0045938957 0.4414387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.11960369 0 -1 212 -0.00408253 -2 -3 213 -0.038576886</internalNodes>
      <leafValues>0.2610713 -0.1476332 -0.64918417 0.6790244</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 0.0026537483 0 -1 215 -0.00795324 -2 -3 216 -0.007679291</internalNodes>
      <leafValues>0.17449011 -0.30724978 -0.59034866 0.32706073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 -0.25817814 0 -1 218 0.1343563 -2 -3 219 0.0017652756</internalNodes>
      <leafValues>-0.7217666 0.80293745 -0.16542117 0.1848212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.13050058 0 -1 221 -0.013340349 -2 -3 222 0.015314886</internalNodes>
      <leafValues>1.0 -0.95750326 0.06990887 -0.6944727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 0.006001192 0 -1 224 -0.011021271 -2 -3 225 -0.024585139</internalNodes>
      <leafValues>0.24411307 -0.11742649 1.0 -0.94608563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 -0.045460604 0 -1 227 -0.002574097 -2 -3 228 0.00051089504</internalNodes>
      <leafValues>-0.74466723 0.9140214 -0.17594884 0.1297041</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 -0.20623004 0 -1 230 -0.029741433 -2 -3 231 0.038037382</internalNodes>
      <leafValues>0.8433723 -0.98809147 -0.10355764 0.20954385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 -0.000763502 0 -1 233 -0.00016535915 -2 -3 234 0.027056023</internalNodes>
      <leafValues>-0.09163425 0.42402923 -0.20896818 0.69288677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 0.0011908324 0 -1 236 0.0056952033 -2 -3 237 -0.010596787</internalNodes>
      <leafValues>0.0912938 -0.81038225 1.0 -0.64763385</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>17</maxWeakCount>
    <stageThreshold>-1.158929</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 238 0.059736297 0 -1 239 0.0038807066 -2 -3 240 0.039631546</internalNodes>
      <leafValues>-0.50688076 -0.039182283 -0.124087594 0.64025694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.021707088 0 -1 242 -0.007560389 -2 -3 243 -0.0006400953</internalNodes>
      <leafValues>0.53506416 -0.065581635 0.10773485 -0.40366504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.008439686 0 -1 245 -0.0012659413 -2 -3 246 0.013457432</internalNodes>
      <leafValues>-0.8074243 0.2790541 -0.2996521 0.22446845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 0.018858954 0 -1 248 0.0015026587 -2 -3 249 -0.022273613</internalNodes>
      <leafValues>-0.3392549 0.1482841 -0.026655057 0.4923323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 -0.0018207114 0 -1 251 0.09541726 -2 -3 252 -0.13282073</internalNodes>
      <leafValues>-0.92101926 1.0 0.6249195 0.008031339</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.041941334 0 -1 254 0.01896224 -2 -3 255 0.0023300946</internalNodes>
      <leafValues>-0.3401635 0.26716673 0.30032045 -0.34704277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.004638513 0 -1 257 -0.016963422 -2 -3 258 -0.042153254</internalNodes>
      <leafValues>-0.7768184 0.08771805 0.48847628 -0.6510128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 -0.008958266 0 -1 260 0.031003296 -2 -3 261 0.08642523</internalNodes>
      <leafValues>0.38867158 -0.41786307 -0.22915722 0.28329927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 -0.10330646 0 -1 263 -0.1215549 -2 -3 264 0.012503201</internalNodes>
      <leafValues>0.6611532 0.05807375 -0.21333839 0.36304978</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 -0.00062520383 0 -1 266 -0.00078524684 -2 -3 267 0.00040697848</internalNodes>
      <leafValues>-0.5421053 0.27112326 -0.28555667 0.21230267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.14499006 0 -1 269 -0.025242515 -2 -3 270 -0.00214431</internalNodes>
      <leafValues>0.23945193 -0.20284384 -0.612709 0.37590912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.08034046 0 -1 272 -0.0144055905 -2 -3 273 0.12529776</internalNodes>
      <leafValues>-0.12249005 0.19312349 -0.9199685 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.0056018746 0 -1 275 0.18613474 -2 -3 276 0.0046000876</internalNodes>
      <leafValues>-0.1256592 0.21181348 -0.714713 0.8088215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 -0.029403696 0 -1 278 0.018252373 -2 -3 279 -0.0021798192</internalNodes>
      <leafValues>-0.09526607 0.56524545 0.071968324 -0.30877694</leafValues>
     </_>
     <_>
      <internalNodes>1 2 280 0.00060431927 0 -1 281 -0.016553389 -2 -3 282 0.00044163677</internalNodes>
      <leafValues>0.11544329 -0.33407947 0.29785523 -0.33892748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 -0.028073564 0 -1 284 0.0011504304 -2 -3 285 0.0005066756</internalNodes>
      <leafValues>-0.031337995 -0.7596462 0.5146278 -0.37631747</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.009876593 0 -1 287 -0.00022336865 -2 -3 288 -0.0064218724</internalNodes>
      <leafValues>0.09807454 -0.2804206 -0.8000758 0.33378315</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>23</maxWeakCount>
    <stageThreshold>-1.3520626</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 289 0.0023036986 0 -1 290 0.0069753313 -2 -3 291 0.006990903</internalNodes>
      <leafValues>-0.49033818 -0.041666668 0.4124138 -0.43712574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 292 -0.020512551 0 -1 293 -0.022108845 -2 -3 294 0.0010872679</internalNodes>
      <leafValues>0.57840747 -0.15845168 -0.33124477 0.11990959</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 -0.02381286 0 -1 295 0.003337148 -2 -3 296 -0.023118969</internalNodes>
      <leafValues>-0.6736217 0.57892275 -0.40191528 0.10657878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.0053516785 0 -1 297 -0.18598485 -2 -3 298 0.020251255</internalNodes>
      <leafValues>-0.4878259 0.31255752 -0.38822982 0.17106393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.00091092265 0 -1 300 0.00075052294 -2 -3 301 -0.004666219</internalNodes>
      <leafValues>-0.083884984 0.25849503 0.15780008 -0.6325844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 302 -0.01822079 0 -1 303 -0.0037019406 -2 -3 183 -0.004945553</internalNodes>
      <leafValues>0.12956628 -0.21418576 -0.95082474 0.42473269</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.0018181321 0 -1 305 -0.02184994 -2 -3 306 -0.0017680211</internalNodes>
      <leafValues>0.14247186 -1.0 0.24590206 -0.08664723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.0036138685 0 -1 308 -0.16646053 -2 -3 309 0.020560527</internalNodes>
      <leafValues>-0.10438561 0.22410151 -0.6757275 0.289057</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 0.035119776 0 -1 311 -0.010700636 -2 -3 312 0.115065604</internalNodes>
      <leafValues>-0.15730119 0.6282123 0.0008741359 0.6546796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 0.018455293 0 -1 314 0.09111594 -2 -3 315 -0.031674854</internalNodes>
      <leafValues>0.07607578 -0.5809468 1.0 -0.8934558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 284 -0.000874037 0 -1 316 0.008279299 -2 -3 317 -0.0058542313</internalNodes>
      <leafValues>-0.74215466 0.23947845 -0.13007537 0.19272555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.00037397095 0 -1 319 -0.03668334 -2 -3 320 -0.0037095782</internalNodes>
      <leafValues>-0.07009777 -0.6764379 0.42152783 -0.0023319437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 -0.0008692305 0 -1 322 -0.0034894918 -2 -3 323 0.014111746</internalNodes>
      <leafValues>-0.5093537 0.49577168 -0.21312535 0.118394725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.0013769415 0 -1 325 -0.047614984 -2 -3 326 0.023552706</internalNodes>
      <leafValues>0.2738955 -0.6555981 -0.011715973 0.41807178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 0.04243619 0 -1 328 -0.02920315 -2 -3 329 0.07165773</internalNodes>
      <leafValues>-0.66639364 0.06334938 -0.78216183 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 -3.836104e-05 0 -1 331 -0.00016593699 -2 -3 332 -0.000982725</internalNodes>
      <leafValues>0.34190622 -0.032976188 0.15888304 -0.36255288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 -0.0016045033 0 -1 334 -0.0010228698 -2 -3 335 -0.0015272903</internalNodes>
      <leafValues>0.45419148 -0.8662421 0.058597527 -0.7969645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.027026594 0 -1 337 0.018073019 -2 -3 338 0.008855162</internalNodes>
      <leafValues>-0.23798901 0.19791701 0.36751 -0.49489984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.023818169 0 -1 340 0.017491315 -2 -3 341 0.011145275</internalNodes>
      <leafValues>0.8819532 -0.88904005 0.08712884 -0.24322064</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 -0.0042054923 0 -1 343 -0.0005269602 -2 -3 344 0.0005344666</internalNodes>
      <leafValues>-0.39102113 0.32952484 -0.26749194 0.13062504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.014750848 0 -1 346 -0.017757356 -2 -3 347 -0.22005582</internalNodes>
      <leafValues>0.35890847 -0.7536755 -0.51191366 0.08394909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 0.0023484388 0 -1 349 0.0019885465 -2 -3 350 -0.030696522</internalNodes>
      <leafValues>0.047242165 -0.65176624 1.0 -0.9600677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.00030901108 0 -1 352 -0.00020436523 -2 -3 353 -0.004820006</internalNodes>
      <leafValues>0.16764703 -0.2902739 0.41105816 -0.019373778</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>-1.1753813</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 354 0.03375919 0 -1 355 -0.007647044 -2 -3 356 -0.0024120258</internalNodes>
      <leafValues>0.122994654 -0.44621515 0.5203252 -0.16363636</leafValues>
     </_>
     <_>
      <internalNodes>1 2 357 -0.0016048148 0 -1 358 0.024202012 -2 -3 359 -0.021031171</internalNodes>
      <leafValues>0.045838173 0.62943494 -0.3744447 0.07535657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 360 -0.0023737615 0 -1 361 -0.12102181 -2 -3 180 0.0039596</internalNodes>
      <leafValues>-0.758944 0.19835538 -0.45737585 0.056085646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 -0.00024445824 0 -1 363 -0.0011510851 -2 -3 364 0.0016699643</internalNodes>
      <leafValues>-0.299678 0.30470395 -0.30559003 0.0922032</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.001638851 0 -1 366 -0.00069350516 -2 -3 367 -0.007565176</internalNodes>
      <leafValues>0.086675435 -0.32017583 -0.40698612 0.2735693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -8.8349334e-05 0 -1 369 -0.029392097 -2 -3 370 -0.0052334205</internalNodes>
      <leafValues>-0.6780583 0.17233767 0.20382063 -0.42486364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 371 -0.0032107066 0 -1 372 0.018608542 -2 -3 373 0.05700162</internalNodes>
      <leafValues>-0.014964177 0.5159864 -0.55025107 0.66733915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.06563629 0 -1 375 0.002655528 -2 -3 376 0.015848318</internalNodes>
      <leafValues>-0.025606314 -0.7153593 0.52404875 -0.43512937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.007483456 0 -1 378 -0.062125202 -2 -3 379 0.27127075</internalNodes>
      <leafValues>-0.10590939 0.22780651 -0.69818956 0.6467135</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.0046853176 0 -1 381 0.0018823249 -2 -3 382 0.00045442575</internalNodes>
      <leafValues>-0.0426234 0.43214723 -0.43515605 0.053814415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.009934194 0 -1 384 0.0022903117 -2 -3 385 0.0035924488</internalNodes>
      <leafValues>-0.05069618 0.30445662 -1.0 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 0.009692784 0 -1 387 0.0011519112 -2 -3 388 -0.010281529</internalNodes>
      <leafValues>-0.3403342 0.13890968 0.5442624 0.0063729123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 0.038607888 0 -1 390 -0.000448012 -2 -3 391 -0.03808565</internalNodes>
      <leafValues>0.08568219 -0.24627411 0.69897556 -0.8352138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.0010311885 0 -1 393 0.015336998 -2 -3 394 -0.00055543217</internalNodes>
      <leafValues>0.3116151 -0.78603303 0.14003876 -0.24014919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.00073678966 0 -1 396 -0.0026124166 -2 -3 397 -0.001682523</internalNodes>
      <leafValues>-0.25482816 0.14955446 0.81229323 -0.5315334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.020530129 0 -1 399 0.0017574767 -2 -3 400 -0.0065047387</internalNodes>
      <leafValues>-0.24569426 0.09392708 -0.70590305 0.41287404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.040039767 0 -1 402 -0.013526739 -2 -3 403 -0.0077437954</internalNodes>
      <leafValues>0.8799257 -1.0 0.62805647 -0.06380822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 9.085257e-05 0 -1 405 0.0013250851 -2 -3 406 0.008270333</internalNodes>
      <leafValues>-0.21760628 0.40967777 0.20276143 -0.7214262</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.26856515 0 -1 408 0.0021408298 -2 -3 409 -0.00034160702</internalNodes>
      <leafValues>-0.2574804 0.2011931 0.46073577 -0.029589767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.13287434 0 -1 411 -0.32683247 -2 -3 412 -0.0017172713</internalNodes>
      <leafValues>0.3742566 -0.12542099 -0.7366693 -0.07451192</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>22</maxWeakCount>
    <stageThreshold>-1.0937668</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 413 0.00291422 0 -1 414 0.014015495 -2 -3 415 0.0009479332</internalNodes>
      <leafValues>-0.4732725 -0.050997782 -0.17985612 0.4619469</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.07394266 0 -1 417 0.031210829 -2 -3 418 0.0011632984</internalNodes>
      <leafValues>-0.13288936 0.5372308 -0.04073527 -0.441744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 7 0.0021315506 0 -1 419 0.0009799065 -2 -3 219 0.003519643</internalNodes>
      <leafValues>-0.30950832 0.298526 -0.1905904 0.28539765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 420 -0.0638898 0 -1 421 0.019320574 -2 -3 422 -0.0030124031</internalNodes>
      <leafValues>-0.85621905 0.7592294 0.35558757 -0.038368605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 423 -0.0012815737 0 -1 424 -0.0019831052 -2 -3 140 -0.00077486446</internalNodes>
      <leafValues>0.41316947 -0.5346334 -0.51204014 0.0961062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 425 0.0037357071 0 -1 426 0.015102403 -2 -3 427 -0.0024125837</internalNodes>
      <leafValues>-0.19663307 0.25109252 -0.7309046 0.4000859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 428 -0.027952984 0 -1 429 -0.0027449587 -2 -3 430 -0.0038262648</internalNodes>
      <leafValues>0.2236325 -0.1697092 0.6439553 -0.90027833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 431 -0.003085282 0 -1 432 -0.03178581 -2 -3 433 -0.012266252</internalNodes>
      <leafValues>-0.7388773 0.23868984 0.27645034 -0.22461316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 434 0.0043107914 0 -1 435 0.0010363683 -2 -3 436 -0.019626463</internalNodes>
      <leafValues>-0.050357293 0.3451502 0.3978951 -0.496825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 437 -0.0044278465 0 -1 438 -0.18469827 -2 -3 439 0.0013713541</internalNodes>
      <leafValues>-0.15236941 0.4742628 -0.26031402 0.08829119</leafValues>
     </_>
     <_>
      <internalNodes>1 2 440 0.0057203015 0 -1 441 0.0009989593 -2 -3 442 -0.0081890635</internalNodes>
      <leafValues>0.09754324 -0.44467044 0.3589904 -0.7649933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 -0.017779807 0 -1 444 0.02470275 -2 -3 445 0.00056646694</internalNodes>
      <leafValues>-0.91517735 0.8536878 -0.13909897 0.16543752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 0.0011573418 0 -1 447 -0.16005394 -2 -3 448 -0.08366375</internalNodes>
      <leafValues>0.38979673 -0.20485808 -0.757375 0.22277981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 0.043392982 0 -1 450 -0.06819163 -2 -3 451 -0.0020295398</internalNodes>
      <leafValues>0.331109 -0.2585035 0.3559791 -0.083056554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 -0.00068232557 0 -1 453 -0.02200142 -2 -3 454 -0.0999208</internalNodes>
      <leafValues>0.4958697 -0.662468 -0.14914079 0.32086515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 0.00027195842 0 -1 456 0.03522604 -2 -3 457 -0.01030439</internalNodes>
      <leafValues>-0.17415874 0.6361098 -0.5635954 0.26080778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.004563699 0 -1 459 0.0015119202 -2 -3 460 -0.003560533</internalNodes>
      <leafValues>-0.11892165 0.5204653 -0.57003367 -0.029385833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.00016942207 0 -1 462 0.0077916523 -2 -3 463 -0.00089408876</internalNodes>
      <leafValues>0.053121515 0.62331134 0.08743284 -0.3479789</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 0.0006362841 0 -1 465 -0.0131313 -2 -3 466 0.00093832926</internalNodes>
      <leafValues>0.35332805 -0.029561227 -0.5148691 0.52348673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 0.0044952147 0 -1 468 0.0001766194 -2 -3 469 0.13211429</internalNodes>
      <leafValues>-0.2966984 0.099391535 -0.016232627 0.47814792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.0064206906 0 -1 471 0.0954833 -2 -3 472 0.0066016195</internalNodes>
      <leafValues>0.33283722 -0.92779845 -0.2581624 0.14735743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 -0.0064852834 0 -1 474 0.16164522 -2 -3 475 -0.0005468417</internalNodes>
      <leafValues>-0.9648739 0.48639455 0.30988508 -0.07579291</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3381127</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 476 0.04221257 0 -1 477 -0.0014609308 -2 -3 478 0.0049805287</internalNodes>
      <leafValues>-0.07197943 -0.46551725 -0.2265625 0.506383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.0014737506 0 -1 480 0.010834923 -2 -3 481 4.945878e-05</internalNodes>
      <leafValues>-0.27711797 0.23994021 0.36409438 -0.20687443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 482 -0.021075808 0 -1 483 0.0035465448 -2 -3 484 0.0024848795</internalNodes>
      <leafValues>-0.42573345 0.06906719 -0.11185566 0.29396504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 485 -0.029271066 0 -1 486 0.16189423 -2 -3 487 -0.001142778</internalNodes>
      <leafValues>-0.2324732 0.5142928 0.11971226 -0.20712571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.059192054 0 -1 489 -0.024724238 -2 -3 490 -0.0018886188</internalNodes>
      <leafValues>1.0 -0.9163225 0.080837645 -0.77542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 491 -0.0025710794 0 -1 492 0.0022085337 -2 -3 493 -0.014801521</internalNodes>
      <leafValues>-0.17172511 0.3923725 -0.21440986 0.30347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 494 0.030261304 0 -1 495 0.029622968 -2 -3 496 0.02445973</internalNodes>
      <leafValues>0.06924465 -0.47859696 -0.9440977 0.6288591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 497 0.0062986165 0 -1 498 0.005443611 -2 -3 499 0.002857264</internalNodes>
      <leafValues>-0.23080648 0.11500495 0.4063572 -0.31756642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 500 0.009167944 0 -1 501 0.14541404 -2 -3 502 0.012553813</internalNodes>
      <leafValues>0.10853281 -0.56365734 -0.533082 0.37428725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.00082727266 0 -1 216 -0.0049321735 -2 -3 504 -0.007895895</internalNodes>
      <leafValues>0.74914867 -0.6739271 -0.56156254 0.06407132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.001499516 0 -1 506 -0.06294753 -2 -3 201 -0.003460403</internalNodes>
      <leafValues>1.0 -0.79936695 0.28295383 -0.063751176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 507 0.033617675 0 -1 508 -0.006081056 -2 -3 509 0.009173242</internalNodes>
      <leafValues>-0.92982304 0.08205613 -0.469169 0.34687462</leafValues>
     </_>
     <_>
      <internalNodes>1 2 510 0.0010913245 0 -1 511 0.0026934044 -2 -3 512 0.00045320776</internalNodes>
      <leafValues>0.12066545 -0.48845032 -0.4350247 0.20689018</leafValues>
     </_>
     <_>
      <internalNodes>1 2 513 -0.0022943995 0 -1 514 0.06984794 -2 -3 515 -0.014316073</internalNodes>
      <leafValues>-0.9367728 0.46263632 -0.39313564 0.07553757</leafValues>
     </_>
     <_>
      <internalNodes>1 2 516 -0.0030940555 0 -1 199 0.011765514 -2 -3 517 0.00030797202</internalNodes>
      <leafValues>-0.42470533 0.2719379 -0.062536046 0.25807342</leafValues>
     </_>
     <_>
      <internalNodes>1 2 518 -0.0078576105 0 -1 519 -0.008783221 -2 -3 520 0.00077392056</internalNodes>
      <leafValues>1.0 -0.8965855 -0.08146903 0.25867173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 521 -0.019236706 0 -1 522 0.010391792 -2 -3 523 0.003329102</internalNodes>
      <leafValues>0.16568863 -0.68501806 -0.3595893 0.116962336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 524 -0.0013098305 0 -1 525 0.0016198386 -2 -3 526 0.0046124426</internalNodes>
      <leafValues>0.33125043 -0.96547395 -0.17853543 0.26519683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 527 0.076710016 0 -1 528 0.0010111178 -2 -3 529 -0.0053216247</internalNodes>
      <leafValues>0.07052504 -0.48083627 1.0 -0.7824259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 530 -0.0015401687 0 -1 531 0.053595997 -2 -3 532 0.0055546444</internalNodes>
      <leafValues>0.40766102 -0.83264875 -0.20930935 0.11201768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.1732339 0 -1 534 -0.026342215 -2 -3 535 0.013653613</internalNodes>
      <leafValues>-0.89752376 0.5860255 -0.071597666 0.24431124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 0.005669644 0 -1 537 -0.10140562 -2 -3 538 -0.01920151</internalNodes>
      <leafValues>0.4100974 -0.02074141 0.5744628 -0.71343005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 0.0062953862 0 -1 540 -0.07121755 -2 -3 541 -0.036231685</internalNodes>
      <leafValues>0.32699695 -0.21042967 -0.8121076 0.21467829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 0.038248673 0 -1 150 -0.004142182 -2 -3 543 -0.016234167</internalNodes>
      <leafValues>0.2251767 -0.11788331 -1.0 0.893742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 544 -0.0035440978 0 -1 545 -0.0008117341 -2 -3 546 -0.0030526954</internalNodes>
      <leafValues>0.07029073 -0.32714736 -0.4548172 0.3735342</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3055329</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 547 0.0028010346 0 -1 548 -0.066461265 -2 -3 549 0.036730967</internalNodes>
      <leafValues>0.047285464 -0.3799622 0.46105263 -0.45833334</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 0.006055012 0 -1 551 -0.031609077 -2 -3 552 0.17322555</internalNodes>
      <leafValues>-0.2654463 0.35882217 0.026207687 0.5802317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 553 -0.00039531628 0 -1 554 -0.032375544 -2 -3 555 -0.21464965</internalNodes>
      <leafValues>0.38340777 -0.019459 -0.5654883 -0.07970748</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 -0.0027577346 0 -1 557 0.0036076042 -2 -3 558 0.00074431265</internalNodes>
      <leafValues>-0.9235495 0.7590275 -0.11689049 0.19444728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.0065258676 0 -1 559 -0.037760947 -2 -3 560 0.018418591</internalNodes>
      <leafValues>-0.20772986 0.29245183 -0.20990007 0.373495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 561 -0.0019121197 0 -1 562 0.04262921 -2 -3 563 -0.014132873</internalNodes>
      <leafValues>-0.38669172 0.4644931 -0.6950294 0.11118364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 -0.0014601031 0 -1 565 0.00079457345 -2 -3 566 -0.0021771342</internalNodes>
      <leafValues>-0.0919581 0.47251794 0.13392554 -0.32364345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 567 -0.030147064 0 -1 568 0.0011500625 -2 -3 569 0.07419862</internalNodes>
      <leafValues>0.09761093 -0.43385798 -0.73249656 0.155505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 570 0.010640727 0 -1 571 -0.010184919 -2 -3 572 -0.0037586852</internalNodes>
      <leafValues>0.26056314 -0.13347702 -0.56098664 0.69300413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.0035353075 0 -1 574 0.00012019297 -2 -3 575 0.0025148443</internalNodes>
      <leafValues>-0.08746215 -0.6454914 -0.029862553 0.27427372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.007794503 0 -1 577 0.01658015 -2 -3 578 -6.8111636e-05</internalNodes>
      <leafValues>-0.10635948 0.29631695 0.7805076 -0.061745387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 0.026442828 0 -1 580 0.119954064 -2 -3 581 0.091126025</internalNodes>
      <leafValues>0.051364433 -0.73611915 -1.0 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 582 0.01942726 0 -1 583 0.008983826 -2 -3 584 -0.006335783</internalNodes>
      <leafValues>-0.13278951 0.3432533 0.51274765 -0.2815965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 0.0013644884 0 -1 586 0.0018996081 -2 -3 587 -0.015245621</internalNodes>
      <leafValues>-0.10320307 0.18125248 0.86650544 -0.7741296</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 0.056961544 0 -1 589 0.0066262465 -2 -3 590 0.084006935</internalNodes>
      <leafValues>0.081059836 -0.4301252 -0.61084485 0.5216576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 591 0.021212554 0 -1 592 0.00040665444 -2 -3 593 -0.04999496</internalNodes>
      <leafValues>-0.05896356 0.2631558 0.5096239 -0.43161386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 594 -0.031111605 0 -1 595 0.0009887103 -2 -3 596 -0.085886225</internalNodes>
      <leafValues>-0.7837535 0.5852443 0.7531376 0.002224499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 597 0.0016391571 0 -1 598 0.00044061194 -2 -3 599 0.040070176</internalNodes>
      <leafValues>-0.26001626 0.08348807 -0.018554782 0.4703863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 600 -0.052194268 0 -1 51 0.00025921062 -2 -3 601 0.007751642</internalNodes>
      <leafValues>-0.5037689 0.20718478 0.10405962 -0.58230954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 602 -0.10526176 0 -1 603 -0.011132941 -2 -3 604 -0.008173443</internalNodes>
      <leafValues>0.7482403 -0.5286186 -0.7942187 0.061892476</leafValues>
     </_>
     <_>
      <internalNodes>1 2 605 -0.0010126181 0 -1 606 0.010095727 -2 -3 607 -0.00010865256</internalNodes>
      <leafValues>0.27108803 -0.91567683 0.03946285 -0.29962167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 608 0.016772347 0 -1 609 -0.0015492048 -2 -3 610 0.058100127</internalNodes>
      <leafValues>-0.62342817 0.08076319 -0.57000446 0.688929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 611 0.036829524 0 -1 337 -0.040686216 -2 -3 612 0.005516075</internalNodes>
      <leafValues>0.47356647 -0.102750935 0.60363156 -0.45436764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 -0.010686593 0 -1 614 0.11302163 -2 -3 615 -0.04066014</internalNodes>
      <leafValues>0.8230989 -0.5013459 -0.8840949 1.49047e-05</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.06974067 0 -1 617 -0.010963509 -2 -3 618 -0.10143529</internalNodes>
      <leafValues>0.15985543 -0.2962792 0.27768406 -0.10362557</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.4737215</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 619 -0.0015134302 0 -1 620 -0.0016690048 -2 -3 621 -0.007242774</internalNodes>
      <leafValues>0.50775194 -0.18803419 -0.010989011 -0.4342723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 622 -0.075954996 0 -1 623 -0.0011076527 -2 -3 624 -0.002709683</internalNodes>
      <leafValues>0.34048826 -0.28866923 0.1699162 -0.26485887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 625 -0.2926876 0 -1 626 0.044093482 -2 -3 627 0.0063983058</internalNodes>
      <leafValues>-0.45864037 0.119833134 -0.15563586 0.20349224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 628 -0.026814826 0 -1 90 0.0012670988 -2 -3 629 -0.0019869287</internalNodes>
      <leafValues>0.39912024 -0.21172005 -0.5470601 0.005094727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 630 -0.06783511 0 -1 631 -0.01213376 -2 -3 632 0.030302182</internalNodes>
      <leafValues>1.0 -0.8420616 -0.035096336 0.48088726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 633 0.0018588279 0 -1 634 0.0017901196 -2 -3 635 0.06108065</internalNodes>
      <leafValues>-0.20261066 0.22797656 -0.10067108 0.3448929</leafValues>
     </_>
     <_>
      <internalNodes>1 2 636 -0.0019706623 0 -1 637 -0.0010526831 -2 -3 638 0.0023573586</internalNodes>
      <leafValues>0.014800239 -0.45303392 0.16128078 -0.832982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 639 0.0013542147 0 -1 640 -0.00016180823 -2 -3 641 -0.04218948</internalNodes>
      <leafValues>0.04933946 -0.3273537 0.29480368 -0.5663912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 642 0.0049965987 0 -1 643 -0.070842475 -2 -3 644 -0.01947778</internalNodes>
      <leafValues>-0.44806755 0.05833567 0.68087256 -0.9369351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 -0.011288912 0 -1 646 -0.0067261476 -2 -3 647 -0.0053540124</internalNodes>
      <leafValues>0.27113712 -0.13570385 0.39163068 -0.76985717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 648 -0.0018584687 0 -1 649 -0.120025516 -2 -3 650 0.0013250844</internalNodes>
      <leafValues>-0.87076205 0.24940926 -0.25574294 0.05946203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 651 0.40096807 0 -1 652 0.001855218 -2 -3 653 0.0015538905</internalNodes>
      <leafValues>0.04256743 -0.8382356 -0.90766555 0.85017866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 654 -0.003863181 0 -1 655 0.011820635 -2 -3 656 0.0012170263</internalNodes>
      <leafValues>0.586327 -1.0 -0.20061128 0.07181457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 657 0.0006433977 0 -1 658 0.01354084 -2 -3 659 -0.013894778</internalNodes>
      <leafValues>0.07244527 -0.7234125 0.22476016 -0.6295835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 0.0016468661 0 -1 661 -0.0065384777 -2 -3 662 -0.017313212</internalNodes>
      <leafValues>-0.19215207 0.40785682 -0.44744185 0.24837138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 -0.0036958926 0 -1 664 0.022335239 -2 -3 665 -0.00021393075</internalNodes>
      <leafValues>-0.14908962 0.45168382 0.08919304 -0.23788576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.006102299 0 -1 667 -0.11756538 -2 -3 668 0.0042609824</internalNodes>
      <leafValues>0.557816 -0.02157229 -0.49932164 -0.011200395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.0051344144 0 -1 670 0.037998304 -2 -3 671 -0.0018684585</internalNodes>
      <leafValues>-0.14161837 0.3887794 -0.17054898 0.40161294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 0.17605396 0 -1 673 0.0044773878 -2 -3 674 0.00019484665</internalNodes>
      <leafValues>0.11602634 -0.7068015 -0.5076555 0.09255803</leafValues>
     </_>
     <_>
      <internalNodes>1 2 675 -0.00035694166 0 -1 676 0.010373334 -2 -3 677 0.05404223</internalNodes>
      <leafValues>-0.56617093 -0.014806985 0.092565775 -0.8767435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 678 0.0025178383 0 -1 81 0.0556795 -2 -3 679 -0.015516443</internalNodes>
      <leafValues>0.019629462 0.6051535 0.15146127 -0.48375842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 520 0.00021750292 0 -1 680 -0.0032649734 -2 -3 681 0.004252701</internalNodes>
      <leafValues>0.28525165 -0.20101273 -0.038694922 0.38750556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 682 -0.0001446855 0 -1 683 -0.20903178 -2 -3 684 0.010417528</internalNodes>
      <leafValues>-0.50376546 0.20810957 -0.2501327 0.21427558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.0011300185 0 -1 685 -0.011338304 -2 -3 686 -0.0013615453</internalNodes>
      <leafValues>0.7074643 -0.65317637 -0.7610455 0.05988436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 0.00060451875 0 -1 688 0.00043243985 -2 -3 689 -0.006808525</internalNodes>
      <leafValues>-0.24437036 0.071311 0.62696517 -0.11578572</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.5456909</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 690 0.07706 0 -1 691 -0.0029712394 -2 -3 692 0.01168336</internalNodes>
      <leafValues>0.029411765 -0.39314517 -0.09293681 0.6024465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.0040337294 0 -1 694 -0.0122467065 -2 -3 695 0.00017405741</internalNodes>
      <leafValues>0.15169998 -0.26486453 -0.17139469 0.47086722</leafValues>
     </_>
     <_>
      <internalNodes>1 2 696 -0.026317403 0 -1 697 -0.00061469525 -2 -3 698 -0.0016817134</internalNodes>
      <leafValues>0.39361203 -0.332035 0.05967171 -0.2557614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.21330202 0 -1 700 0.008996779 -2 -3 701 3.2452077e-05</internalNodes>
      <leafValues>-0.24979188 0.48244292 0.2626075 -0.17694676</leafValues>
     </_>
     <_>
      <internalNodes>1 2 702 -0.07354462 0 -1 703 0.0003442751 -2 -3 704 -7.679894e-05</internalNodes>
      <leafValues>-0.07822999 0.2170115 -0.09771981 -0.88351417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 705 -0.003502441 0 -1 706 -0.0061602453 -2 -3 424 0.0009239449</internalNodes>
      <leafValues>1.0 -0.942262 -0.09735828 0.16963083</leafValues>
     </_>
     <_>
      <internalNodes>1 2 707 0.007265898 0 -1 708 0.007723707 -2 -3 709 -0.0023892827</internalNodes>
      <leafValues>0.057358246 -0.45262295 1.0 -0.9779644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 710 -0.004446638 0 -1 711 0.0085417265 -2 -3 712 0.00040151342</internalNodes>
      <leafValues>-0.13329206 0.19537373 -0.5997804 0.61339355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 713 -0.027658459 0 -1 714 -0.023026537 -2 -3 715 0.010927524</internalNodes>
      <leafValues>-0.44270104 0.56239337 -0.105687045 0.2996208</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.010178057 0 -1 716 -0.0012468263 -2 -3 717 -0.0068296655</internalNodes>
      <leafValues>0.1767618 -0.4793089 -0.68258244 0.13256969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 718 0.00036440662 0 -1 719 -0.01229983 -2 -3 720 -0.0028192867</internalNodes>
      <leafValues>0.47022274 -0.13558601 -0.5032052 0.33905283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 0.061012454 0 -1 722 0.002777312 -2 -3 723 -0.022831244</internalNodes>
      <leafValues>-0.025760941 0.36001801 -0.6755062 0.7473497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 724 0.00025289087 0 -1 725 -0.0009947554 -2 -3 726 0.00040057237</internalNodes>
      <leafValues>-0.32386792 0.22454949 -0.27331322 0.12672411</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 0.021881761 0 -1 728 0.007999163 -2 -3 729 -0.0061150603</internalNodes>
      <leafValues>0.002817642 -0.44307062 0.39262104 -0.7528691</leafValues>
     </_>
     <_>
      <internalNodes>1 2 730 0.005141734 0 -1 731 -0.003997011 -2 -3 732 0.13178468</internalNodes>
      <leafValues>0.35633093 -0.04056594 -0.89834803 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 733 0.0016007668 0 -1 734 -0.0014770501 -2 -3 735 0.0021069604</internalNodes>
      <leafValues>-0.55068105 0.059944477 -0.8609374 0.29172975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 0.0031561502 0 -1 737 -0.0011323707 -2 -3 738 -0.034434047</internalNodes>
      <leafValues>0.21407379 -0.17474568 -0.78346664 0.31262687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.0034578873 0 -1 740 -0.011619933 -2 -3 741 -0.00372385</internalNodes>
      <leafValues>1.0 -0.80126226 -0.33035207 0.07594062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 742 -0.0048974315 0 -1 743 -0.0110215135 -2 -3 744 -0.009107187</internalNodes>
      <leafValues>0.39940876 -0.12983692 -0.64316404 -0.05499569</leafValues>
     </_>
     <_>
      <internalNodes>1 2 745 -0.20131117 0 -1 746 0.017496347 -2 -3 747 -0.0014367882</internalNodes>
      <leafValues>-0.7929639 1.0 0.39856857 -0.032299563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 -0.07057049 0 -1 749 0.0006587742 -2 -3 750 -0.005317878</internalNodes>
      <leafValues>0.69844687 -0.1899752 -0.8198332 -0.015430702</leafValues>
     </_>
     <_>
      <internalNodes>1 2 751 -0.006727843 0 -1 752 0.01392929 -2 -3 753 -0.018708415</internalNodes>
      <leafValues>-0.4973964 0.50230634 -0.6796748 0.078627825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 754 0.019042443 0 -1 755 -0.060982183 -2 -3 756 0.009378479</internalNodes>
      <leafValues>-0.6985886 -0.0411072 0.276629 -0.9417726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 757 0.55029976 0 -1 758 0.001776214 -2 -3 759 -0.019588474</internalNodes>
      <leafValues>0.05504645 -0.66535455 -0.6526651 0.9222641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 760 0.0041845366 0 -1 761 0.0019924252 -2 -3 762 0.033995047</internalNodes>
      <leafValues>-0.19243373 0.08887798 0.49776664 -0.95917845</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.1191341</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 763 0.009879384 0 -1 764 -0.019360682 -2 -3 765 -0.02443938</internalNodes>
      <leafValues>0.19881305 -0.31176472 0.57575756 -0.067961164</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 0.0124652535 0 -1 767 -0.0017934776 -2 -3 768 0.011364743</internalNodes>
      <leafValues>0.022013178 -0.3360306 0.031271007 0.51226354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 769 -0.034202106 0 -1 770 0.0053893933 -2 -3 771 -0.0067446763</internalNodes>
      <leafValues>-0.24150567 0.09057673 0.25412622 -0.75227153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 772 -0.029468551 0 -1 773 -0.044201747 -2 -3 774 0.06463075</internalNodes>
      <leafValues>0.10606347 0.62683195 -0.0006726342 -0.6030531</leafValues>
     </_>
     <_>
      <internalNodes>1 2 775 0.0033701693 0 -1 776 -0.102778256 -2 -3 777 0.0041466635</internalNodes>
      <leafValues>-0.18804868 0.5003331 -0.06643705 0.4365898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 778 0.012916133 0 -1 779 -0.07705907 -2 -3 780 -0.019211184</internalNodes>
      <leafValues>0.45608255 -0.10545499 -0.70445657 0.45308223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 0.010742449 0 -1 782 -0.016098402 -2 -3 783 -0.09612802</internalNodes>
      <leafValues>-0.017356556 -0.46196613 0.28551877 -0.6554053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 784 0.0013879067 0 -1 785 -0.18601032 -2 -3 786 0.008603839</internalNodes>
      <leafValues>-0.20691995 0.18013132 0.26835987 -0.6065745</leafValues>
     </_>
     <_>
      <internalNodes>1 2 787 -0.0015864944 0 -1 788 -0.00273735 -2 -3 789 -0.01003393</internalNodes>
      <leafValues>-0.60316056 0.29932365 0.14364503 -0.21867825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 790 0.009602416 0 -1 791 0.027611373 -2 -3 792 0.0034484365</internalNodes>
      <leafValues>0.098900326 -0.48636413 -0.47738028 0.26968318</leafValues>
     </_>
     <_>
      <internalNodes>1 2 793 0.013646208 0 -1 794 -0.002380097 -2 -3 795 0.00813482</internalNodes>
      <leafValues>0.16348463 -0.17594057 0.5153838 -0.16124532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 796 0.0010908396 0 -1 797 0.0007739472 -2 -3 798 -0.0077178692</internalNodes>
      <leafValues>-0.26646036 0.18215121 -0.40695462 0.22572972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 799 0.0007239853 0 -1 800 -0.001428969 -2 -3 801 -0.039935917</internalNodes>
      <leafValues>0.3670934 -0.032672778 0.6324568 -0.56877196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 802 -4.2424166e-05 0 -1 657 -0.0005597292 -2 -3 803 -0.021918517</internalNodes>
      <leafValues>-0.40587983 0.18295561 0.50541544 -0.21933362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 804 0.00026003417 0 -1 805 -0.00052675226 -2 -3 806 -0.017627284</internalNodes>
      <leafValues>0.09481257 -0.36617103 -0.1780341 0.22857252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 807 -0.009827404 0 -1 808 0.0018905499 -2 -3 809 -0.0006695625</internalNodes>
      <leafValues>0.2789128 -0.58288485 0.055431575 -0.27368435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 0.015243581 0 -1 811 0.001336911 -2 -3 812 0.017852537</internalNodes>
      <leafValues>0.008239599 -0.50351185 0.8767667 -0.7058211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 813 0.017084055 0 -1 814 -0.0010577366 -2 -3 815 -0.002902675</internalNodes>
      <leafValues>0.17745306 -0.1298074 -0.7427544 0.5357196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 816 0.0028596744 0 -1 817 0.0086692255 -2 -3 818 -0.002197506</internalNodes>
      <leafValues>-0.13105246 0.37632927 -0.24351472 0.41562155</leafValues>
     </_>
     <_>
      <internalNodes>1 2 819 0.007653066 0 -1 820 -0.00059362507 -2 -3 821 -0.009161786</internalNodes>
      <leafValues>0.2046996 -0.08399972 0.8444052 -0.5376802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 0.0013248876 0 -1 822 -0.023045298 -2 -3 823 0.0034060995</internalNodes>
      <leafValues>-0.5145943 -0.021209963 0.2842398 -0.34234974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 824 0.00914588 0 -1 825 -0.0055953264 -2 -3 826 -0.09343103</internalNodes>
      <leafValues>0.56170166 -0.00982573 -0.69542897 0.7535804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 758 3.844298e-05 0 -1 827 -0.0026624687 -2 -3 828 -6.841018e-05</internalNodes>
      <leafValues>0.17029575 -0.24064328 0.34854388 -0.061377455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 829 0.0076205134 0 -1 616 -0.070133 -2 -3 830 -0.081482604</internalNodes>
      <leafValues>-0.15450342 0.1339088 0.8588241 -0.92776936</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 0.006314786 0 -1 832 -0.08473103 -2 -3 833 -0.002542703</internalNodes>
      <leafValues>-0.8402849 -0.037550244 0.42178687 -0.6823168</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.6234119</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 834 -0.004901249 0 -1 835 -0.0021399565 -2 -3 836 0.00097141566</internalNodes>
      <leafValues>0.42971888 -0.14223194 -0.4378531 -0.0726257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 0.009620899 0 -1 838 0.0013742419 -2 -3 839 0.060858738</internalNodes>
      <leafValues>-0.23118158 0.15300399 -0.023404427 0.59246963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 840 -0.01998743 0 -1 175 0.0044646827 -2 -3 841 -0.00793823</internalNodes>
      <leafValues>-0.24024694 0.5106245 0.5373655 0.019355508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 0.0031619952 0 -1 843 0.12572056 -2 -3 844 0.0016243233</internalNodes>
      <leafValues>-0.14116572 0.79332024 0.30666533 -0.32402143</leafValues>
     </_>
     <_>
      <internalNodes>1 2 845 0.009654602 0 -1 846 0.0044845007 -2 -3 847 -0.011930063</internalNodes>
      <leafValues>0.083897956 -0.7608237 1.0 -0.952959</leafValues>
     </_>
     <_>
      <internalNodes>1 2 848 0.0076644286 0 -1 849 0.0011003863 -2 -3 850 0.0029558467</internalNodes>
      <leafValues>-0.14335065 0.21401681 0.5122003 -0.61924356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 851 7.0835165e-05 0 -1 852 0.00029419482 -2 -3 853 0.0043911757</internalNodes>
      <leafValues>-0.34297574 0.05428063 0.31747356 -0.12455281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 854 -0.023210146 0 -1 855 0.021751687 -2 -3 856 0.0016113602</internalNodes>
      <leafValues>-1.0 1.0 -0.13152048 0.1351023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 857 -0.06936199 0 -1 858 0.07119395 -2 -3 859 -2.140637e-05</internalNodes>
      <leafValues>-1.0 1.0 0.16776446 -0.08380421</leafValues>
     </_>
     <_>
      <internalNodes>1 2 860 0.00051454 0 -1 861 -0.00047617222 -2 -3 862 0.05819825</internalNodes>
      <leafValues>0.22568738 -0.09437991 -0.33444113 0.71209294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 863 0.019044358 0 -1 864 -0.0012707051 -2 -3 865 -0.00026158727</internalNodes>
      <leafValues>-0.50252503 0.09494763 0.31013325 -0.47256657</leafValues>
     </_>
     <_>
      <internalNodes>1 2 866 -0.0033344491 0 -1 867 0.0023527457 -2 -3 868 0.003869057</internalNodes>
      <leafValues>0.2929279 -0.18202382 -0.27224448 0.12030975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 869 -0.01145382 0 -1 870 0.00061154825 -2 -3 871 -0.14448485</internalNodes>
      <leafValues>0.32002696 -0.697446 -0.18606523 0.18793504</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.02348864 0 -1 873 -0.044987656 -2 -3 874 -0.00066470227</internalNodes>
      <leafValues>-0.23144698 0.3105892 -0.5105151 -0.039286017</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.015652478 0 -1 876 0.010853664 -2 -3 877 0.0028203304</internalNodes>
      <leafValues>-0.011771947 0.39924005 -0.5965495 0.1067195</leafValues>
     </_>
     <_>
      <internalNodes>1 2 878 0.0022451421 0 -1 879 0.0031374525 -2 -3 880 -0.045601226</internalNodes>
      <leafValues>-0.2701334 0.03779027 -0.7675751 0.38408247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 881 0.0015049041 0 -1 882 0.010499263 -2 -3 883 -0.00023303361</internalNodes>
      <leafValues>0.019180698 0.46674716 0.038541548 -0.41269737</leafValues>
     </_>
     <_>
      <internalNodes>1 2 884 -0.03205274 0 -1 885 0.0028189772 -2 -3 886 -0.00046958172</internalNodes>
      <leafValues>0.59485674 -1.0 0.15779865 -0.13638811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 887 -0.0010531056 0 -1 888 0.0016095095 -2 -3 889 0.0925746</internalNodes>
      <leafValues>0.58736444 -0.20516166 -0.16335212 0.14538369</leafValues>
     </_>
     <_>
      <internalNodes>1 2 890 -0.0007225769 0 -1 891 -0.0040670764 -2 -3 892 -0.0026731482</internalNodes>
      <leafValues>0.43914902 -0.016130045 -0.38193238 0.020816261</leafValues>
     </_>
     <_>
      <internalNodes>1 2 893 -0.001555181 0 -1 894 -0.03698828 -2 -3 895 0.0028325194</internalNodes>
      <leafValues>1.0 -0.87963915 -0.07037509 0.20793867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 896 -0.0040968778 0 -1 897 -0.0019989917 -2 -3 898 -0.020739857</internalNodes>
      <leafValues>-0.4630646 0.2887191 -0.15125012 0.4784184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 899 0.0035822324 0 -1 900 0.004216184 -2 -3 901 0.011197991</internalNodes>
      <leafValues>0.0703512 -0.66077983 -0.6856413 0.8697701</leafValues>
     </_>
     <_>
      <internalNodes>1 2 902 -0.0028365152 0 -1 265 -0.006997375 -2 -3 903 0.0004724682</internalNodes>
      <leafValues>-1.0 0.51157737 -0.20319611 0.09077836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 904 0.1666807 0 -1 905 0.001219101 -2 -3 906 -0.05296956</internalNodes>
      <leafValues>-0.162969 0.19428948 0.45230234 -0.34714603</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3838196</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 619 -0.0030508311 0 -1 907 0.014919238 -2 -3 908 -0.0042866627</internalNodes>
      <leafValues>-0.18589744 0.4573304 0.026431719 -0.37154555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 0.014348216 0 -1 910 -0.00652892 -2 -3 911 0.0019864503</internalNodes>
      <leafValues>-0.2554682 0.11607875 -0.12181415 0.37139678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 912 -0.0011488874 0 -1 913 0.0012255925 -2 -3 914 -0.0017587675</internalNodes>
      <leafValues>-0.14407142 0.3960852 0.13595158 -0.32576203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 915 -0.021443937 0 -1 916 -0.0005138818 -2 -3 917 0.0007463896</internalNodes>
      <leafValues>0.12013539 -0.61875266 0.17113444 -0.1487432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 918 -0.0237768 0 -1 919 -0.0070732012 -2 -3 100 -0.0010813479</internalNodes>
      <leafValues>0.011378403 -0.4283011 0.383363 -0.013296932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 920 -0.00087496487 0 -1 921 -0.02238442 -2 -3 922 -0.0003021428</internalNodes>
      <leafValues>0.08842148 -0.70005614 0.25228572 -0.051367864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 923 -0.0047289906 0 -1 924 -0.0031516585 -2 -3 925 -0.00031150394</internalNodes>
      <leafValues>0.7383058 -0.4150394 0.19673492 -0.110300995</leafValues>
     </_>
     <_>
      <internalNodes>1 2 926 0.004771825 0 -1 927 0.0154317 -2 -3 928 0.013362883</internalNodes>
      <leafValues>0.049522642 -0.84338987 -0.8478051 0.3819888</leafValues>
     </_>
     <_>
      <internalNodes>1 2 929 0.010451116 0 -1 930 -0.008642331 -2 -3 931 0.103426605</internalNodes>
      <leafValues>0.18604612 -0.14490016 0.4975254 -0.7182329</leafValues>
     </_>
     <_>
      <internalNodes>1 2 932 -0.0913371 0 -1 933 -0.05977105 -2 -3 934 -0.019425754</internalNodes>
      <leafValues>-0.51388997 -0.03415499 -0.73861766 0.16974582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 935 0.00683114 0 -1 936 0.00093672064 -2 -3 937 -0.0011644186</internalNodes>
      <leafValues>-0.19054128 0.07888045 -0.73459285 0.5506861</leafValues>
     </_>
     <_>
      <internalNodes>1 2 938 -0.0062320754 0 -1 939 0.08217591 -2 -3 940 0.028914468</internalNodes>
      <leafValues>-0.95239985 1.0 -0.031012267 0.3698112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 941 -0.045621082 0 -1 942 -0.013330887 -2 -3 943 -0.0039874064</internalNodes>
      <leafValues>-0.9706691 0.7993245 0.24538106 -0.059686728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 944 0.00035630644 0 -1 945 0.0006857903 -2 -3 946 0.02974507</internalNodes>
      <leafValues>-0.23541471 0.2059947 0.29923794 -0.1476773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 947 0.010009877 0 -1 948 -0.0011526659 -2 -3 949 -0.044275373</internalNodes>
      <leafValues>-0.33629787 0.014114927 -0.35455492 0.4101221</leafValues>
     </_>
     <_>
      <internalNodes>1 2 950 -0.0017057797 0 -1 951 0.012385568 -2 -3 952 0.00014684068</internalNodes>
      <leafValues>0.25674435 -0.55158114 -0.2559853 0.10289956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 953 0.0036523077 0 -1 954 0.0035234424 -2 -3 955 -0.004006059</internalNodes>
      <leafValues>-0.29682043 0.062036857 -0.51493686 0.21916807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.0005351254 0 -1 956 0.0071139717 -2 -3 957 -0.003042724</internalNodes>
      <leafValues>0.05635391 0.5551303 0.28404406 -0.23827386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 958 -0.012582254 0 -1 959 0.0022017867 -2 -3 960 0.0020978067</internalNodes>
      <leafValues>-0.86020184 0.87662697 0.05494915 -0.82912475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 -0.011843429 0 -1 962 0.009558473 -2 -3 963 -0.0007285017</internalNodes>
      <leafValues>-0.66939634 0.7407866 -0.33136111 0.07070464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 -0.0026598088 0 -1 965 0.0016630554 -2 -3 966 0.00093277835</internalNodes>
      <leafValues>0.50766605 -1.0 -0.010028507 -0.56278354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 967 0.0036721518 0 -1 968 -0.017319484 -2 -3 969 -0.0013130979</internalNodes>
      <leafValues>0.2268817 -0.27182356 0.5175335 0.004938291</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 -0.015720563 0 -1 971 -0.0014051234 -2 -3 972 -0.024350189</internalNodes>
      <leafValues>0.050470836 -0.25171697 0.7805511 -0.722362</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0968393 0 -1 974 -0.005624089 -2 -3 975 0.0953581</internalNodes>
      <leafValues>1.0 -0.98419493 -0.012278761 0.47136298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 976 0.0024181893 0 -1 977 0.0021639531 -2 -3 978 -0.009209272</internalNodes>
      <leafValues>-0.06691267 0.23420055 1.0 -0.9596431</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.2280905</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 619 -0.0030508311 0 -1 620 -0.002804825 -2 -3 979 0.004613346</internalNodes>
      <leafValues>0.5568513 -0.08095238 -0.39907193 -0.022608696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 980 -0.015232386 0 -1 981 -0.011684818 -2 -3 982 0.03181324</internalNodes>
      <leafValues>0.42220804 -0.099666364 -0.21020031 0.41120547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 983 -0.027616162 0 -1 984 -0.013776498 -2 -3 985 0.0129412105</internalNodes>
      <leafValues>-0.42561156 -0.0222829 -0.03800164 0.65008634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 986 -0.0011140846 0 -1 987 0.0008938137 -2 -3 988 -0.11747471</internalNodes>
      <leafValues>-0.68737936 0.3502095 -0.7967793 0.071392365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.013391755 0 -1 989 0.036641486 -2 -3 990 -0.0011075155</internalNodes>
      <leafValues>-0.16833347 0.32391566 -0.5758281 0.3098443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 991 0.01237837 0 -1 992 0.0034686443 -2 -3 993 -0.014379127</internalNodes>
      <leafValues>-0.21141207 0.13093896 0.52266455 -0.039062038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 -0.06564504 0 -1 995 0.011046134 -2 -3 996 0.015055437</internalNodes>
      <leafValues>-0.008230984 -0.5603917 0.49212435 -0.5934562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 564 0.0027905367 0 -1 912 -0.00067572866 -2 -3 997 0.007381524</internalNodes>
      <leafValues>0.08860369 -0.2164408 0.33054653 -0.93432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 998 0.034094762 0 -1 999 -0.101450786 -2 -3 1000 -0.66049325</internalNodes>
      <leafValues>-0.5351896 0.066327505 1.0 -0.6484918</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -8.287649e-05 0 -1 1002 -0.024104625 -2 -3 1003 0.0020217851</internalNodes>
      <leafValues>-0.15354489 0.26776642 -0.19217865 0.48694742</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1004 -0.07882294 0 -1 787 -0.0015931268 -2 -3 1005 -0.04867667</internalNodes>
      <leafValues>0.40994176 -0.0010127447 -0.6233037 -0.0436601</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1006 -0.020890228 0 -1 1007 0.004586391 -2 -3 1008 0.005059294</internalNodes>
      <leafValues>-0.91946566 -0.16274275 -0.066456035 0.25457418</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 -0.00804933 0 -1 1010 0.033337083 -2 -3 1011 -4.7624184e-05</internalNodes>
      <leafValues>-0.69488984 0.5354721 0.17696473 -0.088313654</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1012 0.00016529215 0 -1 1013 -0.014500773 -2 -3 1014 0.0192465</internalNodes>
      <leafValues>-0.70457876 0.08781774 -0.3679373 0.44104528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.00017932066 0 -1 1016 -0.0061634458 -2 -3 1017 0.0015099684</internalNodes>
      <leafValues>-0.4007324 0.22317083 -0.22092746 0.21908605</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1018 0.0015538654 0 -1 1019 0.0048117507 -2 -3 1020 4.5100453e-05</internalNodes>
      <leafValues>-0.00729777 -0.4485752 -0.12164538 0.25274664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1021 -0.00014896307 0 -1 1022 -0.0010714558 -2 -3 1023 -0.0018930061</internalNodes>
      <leafValues>-0.5155089 0.1706617 0.23370263 -0.24493591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1024 0.00024924224 0 -1 1025 -0.0010622195 -2 -3 911 0.0019577607</internalNodes>
      <leafValues>0.15933971 -0.17771047 -0.06433271 0.40197608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1026 -0.003941605 0 -1 1027 0.0128482375 -2 -3 1028 -0.00808148</internalNodes>
      <leafValues>-0.6217255 0.75340766 0.56818587 0.0073576714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 0.0037154825 0 -1 1030 0.00027071458 -2 -3 1031 -0.0009255388</internalNodes>
      <leafValues>-0.012604633 -0.549686 -0.23040189 0.32887113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1032 0.0035583777 0 -1 1033 -0.00024763268 -2 -3 1034 -0.03388726</internalNodes>
      <leafValues>-0.061539803 0.26297373 0.63309693 -0.26728338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1035 -0.024377085 0 -1 1036 -0.012432778 -2 -3 1037 -0.0043645287</internalNodes>
      <leafValues>0.62496394 -0.078032926 0.39546287 -0.80375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1038 -0.04942601 0 -1 1039 0.0013757355 -2 -3 1040 -0.0014006955</internalNodes>
      <leafValues>-0.54381305 0.4354391 -0.6231866 0.08872893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1041 0.001415787 0 -1 1042 -0.013511039 -2 -3 1043 -0.0018030077</internalNodes>
      <leafValues>0.539448 -0.16551203 -0.25461757 0.26252812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 -0.005515658 0 -1 881 -0.0011502048 -2 -3 1044 0.07231052</internalNodes>
      <leafValues>0.5839189 -0.14183891 -0.115817 0.34164956</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.3147037</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1045 -0.04274478 0 -1 1046 0.0015867293 -2 -3 1047 -0.015104018</internalNodes>
      <leafValues>-0.26923078 0.4436451 -0.2741152 0.2795699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1048 0.015750013 0 -1 1049 0.056492068 -2 -3 1050 0.002285608</internalNodes>
      <leafValues>-0.06983797 -0.5507644 -0.067854814 0.51098895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1051 0.00047191634 0 -1 1052 -0.0066350717 -2 -3 1053 -0.0014972582</internalNodes>
      <leafValues>-0.39364797 -0.0016056728 0.28309453 -0.07209231</leafValues>
     </_>
     <_>
      <internalNodes>1 2 833 -0.0020107392 0 -1 1054 -0.053773817 -2 -3 1055 0.00025748697</internalNodes>
      <leafValues>-0.09659054 0.18060426 -0.90476614 0.024796234</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 -0.0002709227 0 -1 1057 0.0030208165 -2 -3 1058 -0.0010525666</internalNodes>
      <leafValues>0.24626036 -0.63737315 0.10080364 -0.20863122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1059 -0.069171384 0 -1 1060 -0.000908831 -2 -3 1061 0.0024904222</internalNodes>
      <leafValues>0.5761354 -0.6647473 0.077882074 -0.3921185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1062 -0.009425322 0 -1 1063 -0.005203118 -2 -3 1064 -0.015568549</internalNodes>
      <leafValues>-0.35337326 0.26072392 -0.19096425 0.2584954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1065 0.0024470934 0 -1 1066 0.0041520325 -2 -3 1067 0.009161793</internalNodes>
      <leafValues>-0.016388092 0.40494132 -0.8394074 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1068 -0.0007111395 0 -1 1069 -0.015352089 -2 -3 1070 -0.00091949734</internalNodes>
      <leafValues>-0.30668917 0.4359901 0.07671625 -0.2245524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1071 0.0008360415 0 -1 1072 -0.018243302 -2 -3 1073 0.22482342</internalNodes>
      <leafValues>-0.5140998 0.090094246 -0.39812806 0.5131171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1074 0.00038825918 0 -1 1075 0.011477295 -2 -3 1076 -0.012780534</internalNodes>
      <leafValues>-0.17886196 0.3204978 0.34020454 -0.10686429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 505 -0.0015607439 0 -1 1077 -0.025645833 -2 -3 1078 0.024122875</internalNodes>
      <leafValues>0.13514549 -0.9664903 -0.026418013 0.34975538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 -0.0004480108 0 -1 1025 -0.0018922276 -2 -3 1080 0.009471135</internalNodes>
      <leafValues>0.24427307 -0.44514245 0.078681186 -0.6777782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.0012451228 0 -1 498 0.0014434383 -2 -3 1082 -0.11111189</internalNodes>
      <leafValues>-0.099291235 0.29600847 0.26628217 -0.2227092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1083 0.0026543823 0 -1 1084 -0.01786517 -2 -3 1085 0.005639487</internalNodes>
      <leafValues>-0.9665803 0.03531394 -0.90854347 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1086 0.0037178965 0 -1 1087 -0.011893455 -2 -3 48 0.012837419</internalNodes>
      <leafValues>-0.7514393 -0.034794066 0.39919236 -0.6508696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1088 0.0088550905 0 -1 1089 0.02964225 -2 -3 1090 -0.0041615646</internalNodes>
      <leafValues>-0.163348 0.70227134 0.3078858 -0.10667184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1091 -0.0011298475 0 -1 1092 0.01564718 -2 -3 1093 -0.024794456</internalNodes>
      <leafValues>-0.71934545 0.5831198 0.3199056 -0.036323663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1094 0.00015272529 0 -1 1095 -0.018950129 -2 -3 1096 -0.00046026075</internalNodes>
      <leafValues>0.14521936 -0.2940875 -0.45689994 0.2016565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 -0.00028490275 0 -1 1098 -0.026412211 -2 -3 1099 -0.001288409</internalNodes>
      <leafValues>0.25712982 -0.35944673 0.3288546 -0.016452827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.0049537653 0 -1 1101 -0.0076962155 -2 -3 1102 0.007360158</internalNodes>
      <leafValues>0.11234148 -0.20542903 0.30049273 -0.7465023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.00061264215 0 -1 1104 -0.00059059926 -2 -3 1105 0.046884008</internalNodes>
      <leafValues>-0.42833647 -0.010920634 0.21155189 -0.57077616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 0.004427717 0 -1 1107 -0.011053516 -2 -3 1108 -0.08836633</internalNodes>
      <leafValues>0.41892457 -0.020204293 0.5516265 -0.7972442</leafValues>
     </_>
     <_>
      <internalNodes>1 0 1109 0.023007644 -1 -2 1110 -4.1322506e-05</internalNodes>
      <leafValues>-1.0 0.1640916 -0.09776867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.42651647 0 -1 720 0.0044224705 -2 -3 1112 0.0004440596</internalNodes>
      <leafValues>0.0048497193 -0.43702134 0.6082328 -0.72415453</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.2462336</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1113 -0.0028438554 0 -1 1114 -0.00088294235 -2 -3 1115 0.0063780867</internalNodes>
      <leafValues>0.24913892 -0.24311927 -0.43048128 0.07586207</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1116 0.0019397291 0 -1 1117 0.0010521136 -2 -3 1118 0.009721895</internalNodes>
      <leafValues>-0.31497514 0.08153459 0.009570296 0.546103</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 -0.00057871063 0 -1 1119 -0.00477976 -2 -3 1120 -0.0027778344</internalNodes>
      <leafValues>0.23677973 -0.13865466 0.75527585 -0.47397307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1121 -0.064648665 0 -1 1122 0.008928871 -2 -3 1123 0.010704659</internalNodes>
      <leafValues>-0.87373453 1.0 -0.008517349 0.2818395</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1124 -0.0027786 0 -1 1125 0.0005779086 -2 -3 1126 0.001801277</internalNodes>
      <leafValues>-0.17123523 0.29614586 -0.27427942 0.108997665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 -0.04914774 0 -1 1128 -0.013868008 -2 -3 1129 0.009000881</internalNodes>
      <leafValues>0.4985923 -0.5749829 0.04950004 -0.543332</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 0.0013342291 0 -1 1131 -0.025739176 -2 -3 1132 0.004999582</internalNodes>
      <leafValues>0.35577866 -0.16232304 0.07518762 0.58706886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1133 0.023755109 0 -1 1134 -0.0069197174 -2 -3 1135 0.0075314827</internalNodes>
      <leafValues>-0.034632836 0.31440997 -0.7797277 0.82162565</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1136 0.009361887 0 -1 1137 0.03278832 -2 -3 1138 0.031620048</internalNodes>
      <leafValues>-0.12331775 0.24239175 0.34274983 -0.80279934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 -0.036546014 0 -1 1140 -0.03208726 -2 -3 1141 0.028134547</internalNodes>
      <leafValues>-0.42154768 0.23856951 -0.13794874 0.8294873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 -0.0057649417 0 -1 1143 -0.005955976 -2 -3 1144 -0.00028014276</internalNodes>
      <leafValues>-0.3771805 0.54884183 0.13589588 -0.15529919</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1145 4.406392e-05 0 -1 1146 -0.0023742674 -2 -3 1147 -0.0032516131</internalNodes>
      <leafValues>0.10543679 -0.24941845 0.36970496 -0.029043065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1148 -0.009492258 0 -1 1149 0.051333345 -2 -3 1150 -0.0021284432</internalNodes>
      <leafValues>-0.64961725 0.25777707 -0.69669694 0.063141905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 445 0.00077273883 0 -1 620 0.00057021854 -2 -3 1151 -0.00053652097</internalNodes>
      <leafValues>-0.37782475 0.08563481 -0.25067866 0.24044134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1152 0.020145994 0 -1 1153 0.002731941 -2 -3 890 0.013885677</internalNodes>
      <leafValues>-0.01918105 0.38045943 -0.44512287 0.7667984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 0.0075152144 0 -1 1155 -0.0005977693 -2 -3 1156 0.008867349</internalNodes>
      <leafValues>-0.32908735 0.044234417 -0.12750061 0.3649788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1157 -0.02273921 0 -1 1158 -0.014410807 -2 -3 1159 0.02281839</internalNodes>
      <leafValues>1.0 -1.0 0.036603477 -0.8834916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 0.043963745 0 -1 1161 -0.034350708 -2 -3 1162 0.0054933974</internalNodes>
      <leafValues>-0.015549181 0.48873523 -0.7696639 0.5994825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.00040230903 0 -1 1163 -0.0034389808 -2 -3 1164 -0.0002446808</internalNodes>
      <leafValues>0.10518679 -0.6105187 0.17186366 -0.1405692</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 0.0014937089 0 -1 1166 0.0017486499 -2 -3 1167 5.178114e-05</internalNodes>
      <leafValues>-0.053057358 -0.5751219 0.50556165 -0.116452016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 0.0033700615 0 -1 1068 -0.00091252 -2 -3 1169 0.06456834</internalNodes>
      <leafValues>0.31966743 -0.027870214 -0.77495575 0.7171151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1170 -0.00022058855 0 -1 1171 -0.04280024 -2 -3 1172 0.0016098921</internalNodes>
      <leafValues>0.21469525 -0.47092402 -0.2907762 0.08499863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1173 -0.030334014 0 -1 1174 -0.7365004 -2 -3 1175 -0.10628083</internalNodes>
      <leafValues>1.0 -0.055141885 -0.8669633 0.66405976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1176 -0.005776914 0 -1 1177 0.007781008 -2 -3 1178 0.033496052</internalNodes>
      <leafValues>0.18712708 -0.5652266 -0.28434622 0.10612139</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 -0.00051478506 0 -1 1180 0.014235035 -2 -3 1181 -0.0024088142</internalNodes>
      <leafValues>-0.060896523 0.27880973 -0.5638589 -0.059915226</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>25</maxWeakCount>
    <stageThreshold>-1.1592313</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1182 -0.039048366 0 -1 318 0.00049123156 -2 -3 1183 -0.0034925295</internalNodes>
      <leafValues>-0.17021276 0.45933014 -0.2763819 0.38317758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 0.00091622956 0 -1 1184 -0.0030443452 -2 -3 1185 0.020608934</internalNodes>
      <leafValues>0.19125123 -0.26433247 0.0618962 0.6269996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1186 0.0028883829 0 -1 1187 -0.058195714 -2 -3 1188 0.0004641203</internalNodes>
      <leafValues>-0.49634504 -0.06597211 -0.13757184 0.2661508</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1189 -0.0029804832 0 -1 1190 -0.006379325 -2 -3 1191 -0.00081940764</internalNodes>
      <leafValues>-0.17310494 0.33905953 0.12352703 -0.2744171</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1192 -0.013347141 0 -1 1193 0.0055593564 -2 -3 1194 -0.0032163407</internalNodes>
      <leafValues>-0.19719659 0.37135655 -0.48413467 0.1866933</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1195 -0.010279186 0 -1 1196 0.00024685555 -2 -3 1197 0.0041920794</internalNodes>
      <leafValues>-0.025291057 0.4556764 -0.16176426 0.18365422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1198 -0.00073183724 0 -1 1199 -0.0016590953 -2 -3 1200 -0.0024966972</internalNodes>
      <leafValues>-0.35723752 0.23468176 0.3259732 -0.18166807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1201 0.009863792 0 -1 1202 0.0075108605 -2 -3 1203 -0.011931589</internalNodes>
      <leafValues>-0.022341112 0.33288887 0.8107727 -0.7047484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1204 -0.13423644 0 -1 1205 -0.04762182 -2 -3 1206 0.002183531</internalNodes>
      <leafValues>0.51612973 -0.7057787 0.04505209 -0.9119684</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1207 0.08666104 0 -1 1208 -0.22026852 -2 -3 1209 -0.0027898988</internalNodes>
      <leafValues>-0.7661459 -0.008950504 -0.7738028 0.8694405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1210 0.0018785121 0 -1 1211 -0.00048738485 -2 -3 1212 -0.0003142482</internalNodes>
      <leafValues>0.08026834 -0.27595913 0.47740757 0.024706567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1213 -0.010542202 0 -1 1214 0.030573178 -2 -3 1215 -0.14769198</internalNodes>
      <leafValues>-0.09735352 0.36950344 -0.50216335 0.45247382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1216 0.0006756062 0 -1 1217 -1.9785655e-05 -2 -3 140 -0.0006644371</internalNodes>
      <leafValues>-0.0009771351 -0.3855068 -0.5600335 0.21896873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1218 -0.0005838231 0 -1 1219 0.005691441 -2 -3 1220 0.0013805875</internalNodes>
      <leafValues>0.17684706 -0.883875 -0.050544247 -0.46943656</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1221 -0.003608981 0 -1 1222 -0.0017645843 -2 -3 1223 -0.004744946</internalNodes>
      <leafValues>0.23410586 -0.88575256 0.3185007 -0.14529848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 -0.019297596 0 -1 1225 -0.025043998 -2 -3 1226 -0.00765544</internalNodes>
      <leafValues>-0.3102043 0.5310214 0.39537287 -0.09230453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 0.0034616152 0 -1 1228 0.0025104047 -2 -3 1229 0.17059934</internalNodes>
      <leafValues>0.044723246 -0.73642623 -1.0 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1230 0.07748227 0 -1 1231 0.052145794 -2 -3 1232 0.17860922</internalNodes>
      <leafValues>0.004785696 -0.47816247 0.46666306 -0.57787585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 -0.0048019197 0 -1 1233 0.00085329136 -2 -3 1234 -0.004648421</internalNodes>
      <leafValues>0.63439876 -0.44015354 -0.0724852 0.53834414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 0.010931442 0 -1 1236 -0.011820523 -2 -3 1237 -0.02430316</internalNodes>
      <leafValues>0.15889648 -0.15048611 -0.4041678 0.45198634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1238 0.001695772 0 -1 1239 -0.032831986 -2 -3 1240 0.021625172</internalNodes>
      <leafValues>-0.63679475 0.062020928 -0.7115616 0.90828997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1029 0.0009171475 0 -1 1241 1.872379e-05 -2 -3 1242 -0.0008229385</internalNodes>
      <leafValues>-0.03013701 -0.47262675 -0.2272015 0.25529382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 531 0.0034480891 0 -1 1243 -0.036850985 -2 -3 1244 -0.0005791426</internalNodes>
      <leafValues>0.3749585 -0.11887822 -0.27798036 0.46694008</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1245 -0.0049548456 0 -1 1246 -0.033713587 -2 -3 1247 0.04866954</internalNodes>
      <leafValues>0.850764 -0.50544995 0.07340951 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 -0.011931032 0 -1 1249 0.009183856 -2 -3 1250 -6.4864056e-05</internalNodes>
      <leafValues>-0.38520247 0.7562775 0.19248627 -0.11297266</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>6 3 11 12 -1.0</_>
     <_>6 9 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 6 1 -1.0</_>
     <_>9 17 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 14 6 -1.0</_>
     <_>2 16 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 8 -1.0</_>
     <_>5 10 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 6 1 -1.0</_>
     <_>13 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 19 18 -1.0</_>
     <_>1 11 19 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 1 4 -1.0</_>
     <_>9 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 11 2 -1.0</_>
     <_>5 1 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 2 -1.0</_>
     <_>9 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>12 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 12 2 -1.0</_>
     <_>8 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 9 8 -1.0</_>
     <_>3 9 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 16 2 -1.0</_>
     <_>3 7 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 1 3 -1.0</_>
     <_>9 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 6 -1.0</_>
     <_>17 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 2 2 -1.0</_>
     <_>11 15 1 1 2.0</_>
     <_>12 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 14 5 -1.0</_>
     <_>13 11 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 12 4 -1.0</_>
     <_>8 2 6 2 2.0</_>
     <_>14 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 8 -1.0</_>
     <_>9 9 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 1 4 -1.0</_>
     <_>2 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 12 -1.0</_>
     <_>7 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 8 -1.0</_>
     <_>1 4 3 4 2.0</_>
     <_>4 8 3 4 2.0</_>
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
     <_>2 7 4 2 -1.0</_>
     <_>2 7 2 1 2.0</_>
     <_>4 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 6 -1.0</_>
     <_>7 9 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 5 2 -1.0</_>
     <_>11 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 11 -1.0</_>
     <_>9 2 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 9 10 -1.0</_>
     <_>6 9 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 8 10 -1.0</_>
     <_>7 10 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 8 -1.0</_>
     <_>10 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 5 10 -1.0</_>
     <_>6 10 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 12 -1.0</_>
     <_>4 6 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 19 -1.0</_>
     <_>5 1 5 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 4 8 -1.0</_>
     <_>7 15 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 4 4 -1.0</_>
     <_>8 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 2 -1.0</_>
     <_>7 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 10 -1.0</_>
     <_>14 0 2 5 2.0</_>
     <_>16 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 3 2 -1.0</_>
     <_>14 5 3 1 2.0</_>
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
     <_>2 9 4 1 -1.0</_>
     <_>4 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 10 -1.0</_>
     <_>10 0 1 5 2.0</_>
     <_>11 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 1 3 -1.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 9 4 -1.0</_>
     <_>9 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 8 6 -1.0</_>
     <_>12 5 4 3 2.0</_>
     <_>16 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 12 -1.0</_>
     <_>9 9 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 2 2 -1.0</_>
     <_>7 16 1 1 2.0</_>
     <_>8 17 1 1 2.0</_>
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
     <_>13 12 3 2 -1.0</_>
     <_>13 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 3 2 -1.0</_>
     <_>9 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 1 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 3 -1.0</_>
     <_>13 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 2 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 14 8 -1.0</_>
     <_>3 10 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 2 -1.0</_>
     <_>8 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 20 2 -1.0</_>
     <_>0 18 20 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 10 3 -1.0</_>
     <_>2 3 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 8 2 -1.0</_>
     <_>15 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 3 -1.0</_>
     <_>8 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 10 -1.0</_>
     <_>3 11 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 12 -1.0</_>
     <_>14 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 8 -1.0</_>
     <_>1 5 5 4 2.0</_>
     <_>6 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 18 -1.0</_>
     <_>0 1 4 9 2.0</_>
     <_>4 10 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 4 -1.0</_>
     <_>9 0 2 2 2.0</_>
     <_>11 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 4 3 -1.0</_>
     <_>3 15 2 3 2.0</_>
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
     <_>7 10 2 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 4 2 -1.0</_>
     <_>6 13 2 1 2.0</_>
     <_>8 14 2 1 2.0</_>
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
     <_>7 9 6 11 -1.0</_>
     <_>9 9 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 1 2 -1.0</_>
     <_>13 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 7 2 -1.0</_>
     <_>8 16 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 4 3 -1.0</_>
     <_>6 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 8 15 -1.0</_>
     <_>4 5 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 4 2 -1.0</_>
     <_>10 14 2 1 2.0</_>
     <_>12 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 4 -1.0</_>
     <_>11 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 8 -1.0</_>
     <_>3 9 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 6 -1.0</_>
     <_>1 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 16 13 4 -1.0</_>
     <_>5 18 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 8 6 -1.0</_>
     <_>4 14 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 7 4 -1.0</_>
     <_>7 15 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 3 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 5 6 -1.0</_>
     <_>10 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 14 -1.0</_>
     <_>9 10 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 8 -1.0</_>
     <_>3 10 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 8 5 -1.0</_>
     <_>4 15 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 3 8 -1.0</_>
     <_>9 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 8 6 -1.0</_>
     <_>10 1 4 3 2.0</_>
     <_>14 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 4 -1.0</_>
     <_>10 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 9 14 -1.0</_>
     <_>5 9 9 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 2 1 -1.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 3 4 -1.0</_>
     <_>9 13 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 6 4 -1.0</_>
     <_>9 13 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 4 6 -1.0</_>
     <_>12 14 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 9 -1.0</_>
     <_>8 8 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 5 2 -1.0</_>
     <_>8 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 6 2 -1.0</_>
     <_>11 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 8 -1.0</_>
     <_>2 2 9 4 2.0</_>
     <_>11 6 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 8 -1.0</_>
     <_>13 2 3 4 2.0</_>
     <_>16 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 8 6 -1.0</_>
     <_>12 3 4 3 2.0</_>
     <_>16 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 11 12 -1.0</_>
     <_>3 12 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 4 2 -1.0</_>
     <_>1 17 2 1 2.0</_>
     <_>3 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 3 -1.0</_>
     <_>5 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 9 4 -1.0</_>
     <_>7 12 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 3 -1.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 2 8 -1.0</_>
     <_>9 3 1 4 2.0</_>
     <_>10 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 5 10 -1.0</_>
     <_>7 11 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 11 -1.0</_>
     <_>17 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 16 -1.0</_>
     <_>17 4 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 12 8 -1.0</_>
     <_>5 9 12 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 14 -1.0</_>
     <_>8 1 3 7 2.0</_>
     <_>11 8 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 15 -1.0</_>
     <_>6 5 14 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 4 4 -1.0</_>
     <_>8 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 3 -1.0</_>
     <_>16 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 8 2 -1.0</_>
     <_>7 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 2 -1.0</_>
     <_>5 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 14 17 -1.0</_>
     <_>7 3 7 17 2.0</_>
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
     <_>8 2 4 16 -1.0</_>
     <_>8 10 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 3 2 -1.0</_>
     <_>9 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 10 -1.0</_>
     <_>10 15 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 1 2 -1.0</_>
     <_>9 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 19 -1.0</_>
     <_>7 0 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 10 4 -1.0</_>
     <_>4 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 12 1 -1.0</_>
     <_>6 3 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 10 5 -1.0</_>
     <_>15 14 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 9 3 -1.0</_>
     <_>9 5 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 9 -1.0</_>
     <_>2 0 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 10 4 -1.0</_>
     <_>2 18 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 1 6 -1.0</_>
     <_>6 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 5 -1.0</_>
     <_>5 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 8 2 -1.0</_>
     <_>5 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 2 -1.0</_>
     <_>4 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 19 4 1 -1.0</_>
     <_>3 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 10 4 -1.0</_>
     <_>12 3 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 14 6 -1.0</_>
     <_>3 10 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 12 -1.0</_>
     <_>11 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 9 14 -1.0</_>
     <_>10 9 9 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 6 4 -1.0</_>
     <_>1 18 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 6 16 -1.0</_>
     <_>4 3 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 10 2 -1.0</_>
     <_>6 12 10 1 2.0</_>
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
     <_>9 3 5 4 -1.0</_>
     <_>9 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 10 -1.0</_>
     <_>1 6 4 5 2.0</_>
     <_>5 11 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 8 6 -1.0</_>
     <_>8 4 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 4 -1.0</_>
     <_>0 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 13 -1.0</_>
     <_>4 0 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 15 12 -1.0</_>
     <_>1 11 15 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 6 -1.0</_>
     <_>16 1 1 3 2.0</_>
     <_>17 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 8 -1.0</_>
     <_>2 6 5 4 2.0</_>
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
     <_>10 5 2 5 -1.0</_>
     <_>11 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 15 6 -1.0</_>
     <_>0 10 15 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 4 12 -1.0</_>
     <_>5 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 14 6 -1.0</_>
     <_>1 10 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 5 -1.0</_>
     <_>14 0 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 12 -1.0</_>
     <_>6 5 2 6 2.0</_>
     <_>8 11 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 5 8 -1.0</_>
     <_>14 15 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 2 13 -1.0</_>
     <_>17 5 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 2 -1.0</_>
     <_>16 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 4 2 -1.0</_>
     <_>11 16 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 8 -1.0</_>
     <_>7 5 3 4 2.0</_>
     <_>10 9 3 4 2.0</_>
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
     <_>11 7 4 2 -1.0</_>
     <_>11 7 2 1 2.0</_>
     <_>13 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 13 10 -1.0</_>
     <_>5 10 13 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 1 4 -1.0</_>
     <_>11 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 5 -1.0</_>
     <_>10 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 3 -1.0</_>
     <_>9 2 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 1 -1.0</_>
     <_>15 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 8 3 -1.0</_>
     <_>15 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 5 2 -1.0</_>
     <_>7 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 1 3 -1.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 9 1 3 -1.0</_>
     <_>18 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 3 2 -1.0</_>
     <_>6 16 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 12 -1.0</_>
     <_>3 4 1 6 2.0</_>
     <_>4 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 2 6 -1.0</_>
     <_>10 9 1 3 2.0</_>
     <_>11 12 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 2 -1.0</_>
     <_>1 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 3 2 -1.0</_>
     <_>12 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 5 14 -1.0</_>
     <_>11 10 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 6 5 -1.0</_>
     <_>4 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 15 4 -1.0</_>
     <_>2 9 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 9 2 -1.0</_>
     <_>6 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 12 2 -1.0</_>
     <_>4 19 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 2 -1.0</_>
     <_>5 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 6 -1.0</_>
     <_>10 2 1 3 2.0</_>
     <_>11 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 15 -1.0</_>
     <_>6 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 8 -1.0</_>
     <_>18 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 6 12 -1.0</_>
     <_>9 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 17 6 2 -1.0</_>
     <_>15 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 15 6 -1.0</_>
     <_>2 10 15 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 20 12 -1.0</_>
     <_>0 10 20 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 10 -1.0</_>
     <_>0 4 4 5 2.0</_>
     <_>4 9 4 5 2.0</_>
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
     <_>1 1 16 3 -1.0</_>
     <_>9 1 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 1 6 -1.0</_>
     <_>11 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 4 -1.0</_>
     <_>14 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 2 -1.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 15 1 4 -1.0</_>
     <_>11 17 1 2 2.0</_>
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
     <_>13 9 2 10 -1.0</_>
     <_>13 14 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 6 4 -1.0</_>
     <_>12 16 3 2 2.0</_>
     <_>15 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 14 -1.0</_>
     <_>8 1 1 7 2.0</_>
     <_>9 8 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 8 2 -1.0</_>
     <_>1 18 4 1 2.0</_>
     <_>5 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 2 -1.0</_>
     <_>10 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 8 -1.0</_>
     <_>7 12 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 12 10 -1.0</_>
     <_>5 5 6 5 2.0</_>
     <_>11 10 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 3 2 -1.0</_>
     <_>1 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 12 -1.0</_>
     <_>11 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 3 2 -1.0</_>
     <_>2 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 18 1 -1.0</_>
     <_>8 13 6 1 2.0</_>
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
     <_>16 7 4 3 -1.0</_>
     <_>18 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 14 6 -1.0</_>
     <_>2 6 14 3 2.0</_>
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
     <_>1 5 16 2 -1.0</_>
     <_>9 5 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 10 -1.0</_>
     <_>11 5 1 5 2.0</_>
     <_>12 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 6 4 -1.0</_>
     <_>16 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 1 -1.0</_>
     <_>12 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 12 -1.0</_>
     <_>15 0 5 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 11 14 -1.0</_>
     <_>0 10 11 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 10 4 -1.0</_>
     <_>9 3 5 2 2.0</_>
     <_>14 5 5 2 2.0</_>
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
     <_>0 7 3 6 -1.0</_>
     <_>0 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 5 2 4 -1.0</_>
     <_>18 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 4 -1.0</_>
     <_>13 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 6 4 -1.0</_>
     <_>2 18 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 2 11 -1.0</_>
     <_>18 7 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 8 2 -1.0</_>
     <_>5 15 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 6 1 -1.0</_>
     <_>12 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 2 -1.0</_>
     <_>14 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 15 -1.0</_>
     <_>0 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 2 -1.0</_>
     <_>4 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 16 -1.0</_>
     <_>4 1 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 9 -1.0</_>
     <_>5 3 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 2 2 -1.0</_>
     <_>1 18 2 1 2.0</_>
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
     <_>7 4 2 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
     <_>8 5 1 1 2.0</_>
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
     <_>18 10 2 5 -1.0</_>
     <_>19 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 15 4 -1.0</_>
     <_>1 9 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 2 -1.0</_>
     <_>5 1 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 10 9 -1.0</_>
     <_>5 10 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 15 -1.0</_>
     <_>17 0 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 7 4 -1.0</_>
     <_>9 18 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 2 -1.0</_>
     <_>12 6 1 2 2.0</_>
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
     <_>8 1 1 2 -1.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 16 2 -1.0</_>
     <_>2 7 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 15 6 -1.0</_>
     <_>2 3 15 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 4 -1.0</_>
     <_>8 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 3 3 -1.0</_>
     <_>8 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 2 -1.0</_>
     <_>11 3 1 1 2.0</_>
     <_>12 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 4 17 -1.0</_>
     <_>15 0 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 11 8 -1.0</_>
     <_>5 11 11 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 12 -1.0</_>
     <_>9 10 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 14 8 -1.0</_>
     <_>4 16 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 17 4 -1.0</_>
     <_>3 15 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 2 6 -1.0</_>
     <_>10 14 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 9 2 -1.0</_>
     <_>7 17 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 10 4 -1.0</_>
     <_>6 17 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 19 -1.0</_>
     <_>19 0 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 2 -1.0</_>
     <_>11 2 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 19 -1.0</_>
     <_>16 0 4 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 17 -1.0</_>
     <_>14 0 5 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 15 8 -1.0</_>
     <_>1 15 15 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 8 -1.0</_>
     <_>2 0 2 4 2.0</_>
     <_>4 4 2 4 2.0</_>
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
     <_>7 1 2 2 -1.0</_>
     <_>7 1 1 1 2.0</_>
     <_>8 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 2 1 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 20 -1.0</_>
     <_>9 0 6 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 8 -1.0</_>
     <_>0 2 3 4 2.0</_>
     <_>3 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 4 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
     <_>14 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 7 -1.0</_>
     <_>10 4 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 6 1 -1.0</_>
     <_>14 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 18 6 -1.0</_>
     <_>0 7 18 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 9 1 -1.0</_>
     <_>14 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 15 16 -1.0</_>
     <_>1 10 15 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 6 2 -1.0</_>
     <_>14 13 3 1 2.0</_>
     <_>17 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 4 10 -1.0</_>
     <_>12 11 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 10 14 -1.0</_>
     <_>9 6 5 7 2.0</_>
     <_>14 13 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 15 2 -1.0</_>
     <_>1 19 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 4 -1.0</_>
     <_>15 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 8 4 -1.0</_>
     <_>13 16 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 1 2 -1.0</_>
     <_>10 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 9 2 -1.0</_>
     <_>11 7 3 2 2.0</_>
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
     <_>12 0 2 11 -1.0</_>
     <_>13 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 14 1 -1.0</_>
     <_>9 16 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 2 -1.0</_>
     <_>9 3 2 1 2.0</_>
     <_>11 4 2 1 2.0</_>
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
     <_>12 8 2 2 -1.0</_>
     <_>12 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 1 -1.0</_>
     <_>5 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 14 4 -1.0</_>
     <_>3 13 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 10 2 -1.0</_>
     <_>15 16 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 7 6 -1.0</_>
     <_>12 17 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 14 2 -1.0</_>
     <_>2 16 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 8 8 -1.0</_>
     <_>5 11 4 4 2.0</_>
     <_>9 15 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 18 8 -1.0</_>
     <_>2 5 18 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 6 -1.0</_>
     <_>7 3 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 1 4 -1.0</_>
     <_>10 17 1 2 2.0</_>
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
     <_>5 0 2 6 -1.0</_>
     <_>5 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 18 -1.0</_>
     <_>14 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 10 2 -1.0</_>
     <_>1 19 10 1 2.0</_>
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
     <_>1 3 6 4 -1.0</_>
     <_>1 3 3 2 2.0</_>
     <_>4 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 2 -1.0</_>
     <_>14 0 3 1 2.0</_>
     <_>17 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 19 6 1 -1.0</_>
     <_>16 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 12 -1.0</_>
     <_>9 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 10 -1.0</_>
     <_>10 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 14 -1.0</_>
     <_>3 3 2 14 2.0</_>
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
     <_>2 4 8 10 -1.0</_>
     <_>2 9 8 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 12 2 -1.0</_>
     <_>8 4 6 1 2.0</_>
     <_>14 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 5 8 -1.0</_>
     <_>15 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 1 -1.0</_>
     <_>15 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 6 2 -1.0</_>
     <_>4 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 16 -1.0</_>
     <_>9 0 5 8 2.0</_>
     <_>14 8 5 8 2.0</_>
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
     <_>0 4 3 9 -1.0</_>
     <_>1 4 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 8 6 -1.0</_>
     <_>11 14 4 3 2.0</_>
     <_>15 17 4 3 2.0</_>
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
     <_>0 9 7 2 -1.0</_>
     <_>0 10 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 1 10 -1.0</_>
     <_>5 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 1 2 -1.0</_>
     <_>8 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 15 -1.0</_>
     <_>11 4 3 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 8 -1.0</_>
     <_>0 1 3 4 2.0</_>
     <_>3 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 1 14 -1.0</_>
     <_>5 10 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 10 -1.0</_>
     <_>4 2 2 5 2.0</_>
     <_>6 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 10 10 -1.0</_>
     <_>1 7 5 5 2.0</_>
     <_>6 12 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 1 2 -1.0</_>
     <_>12 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 5 2 -1.0</_>
     <_>5 7 5 1 2.0</_>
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
     <_>4 2 2 2 -1.0</_>
     <_>4 2 1 1 2.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 17 1 2 -1.0</_>
     <_>14 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 15 1 -1.0</_>
     <_>10 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 12 2 -1.0</_>
     <_>8 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 8 -1.0</_>
     <_>14 2 3 4 2.0</_>
     <_>17 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 4 -1.0</_>
     <_>6 0 7 2 2.0</_>
     <_>13 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 15 2 -1.0</_>
     <_>1 10 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 12 9 -1.0</_>
     <_>6 11 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 12 10 -1.0</_>
     <_>8 3 6 5 2.0</_>
     <_>14 8 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 3 -1.0</_>
     <_>14 0 2 3 2.0</_>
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
     <_>6 4 4 2 -1.0</_>
     <_>6 4 2 1 2.0</_>
     <_>8 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 13 -1.0</_>
     <_>11 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 8 -1.0</_>
     <_>1 1 2 4 2.0</_>
     <_>3 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 10 -1.0</_>
     <_>15 1 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 2 2 -1.0</_>
     <_>16 3 1 1 2.0</_>
     <_>17 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 1 2 -1.0</_>
     <_>0 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 6 -1.0</_>
     <_>12 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 8 2 -1.0</_>
     <_>7 13 4 1 2.0</_>
     <_>11 14 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 2 2 -1.0</_>
     <_>5 17 1 1 2.0</_>
     <_>6 18 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 6 -1.0</_>
     <_>0 0 4 3 2.0</_>
     <_>4 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 10 4 -1.0</_>
     <_>5 15 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 4 3 -1.0</_>
     <_>16 1 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 6 2 -1.0</_>
     <_>2 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>11 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 8 -1.0</_>
     <_>5 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 15 1 -1.0</_>
     <_>7 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 5 6 -1.0</_>
     <_>7 13 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 10 7 -1.0</_>
     <_>11 6 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 2 -1.0</_>
     <_>6 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 4 -1.0</_>
     <_>7 13 1 2 2.0</_>
     <_>8 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 3 2 -1.0</_>
     <_>2 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 6 2 -1.0</_>
     <_>12 5 3 1 2.0</_>
     <_>15 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 4 4 -1.0</_>
     <_>10 16 2 2 2.0</_>
     <_>12 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 16 -1.0</_>
     <_>7 0 1 8 2.0</_>
     <_>8 8 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 2 4 -1.0</_>
     <_>8 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 3 -1.0</_>
     <_>6 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 1 10 -1.0</_>
     <_>12 11 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 1 -1.0</_>
     <_>9 5 1 1 2.0</_>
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
     <_>1 17 16 2 -1.0</_>
     <_>9 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 15 4 -1.0</_>
     <_>3 10 15 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>8 0 2 1 2.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 18 4 -1.0</_>
     <_>0 11 9 2 2.0</_>
     <_>9 13 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 10 -1.0</_>
     <_>12 9 1 5 2.0</_>
     <_>13 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 15 -1.0</_>
     <_>5 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 16 13 -1.0</_>
     <_>12 5 8 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 5 4 -1.0</_>
     <_>9 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 5 -1.0</_>
     <_>9 5 1 5 2.0</_>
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
     <_>19 7 1 4 -1.0</_>
     <_>19 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 8 2 -1.0</_>
     <_>11 7 4 1 2.0</_>
     <_>15 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 10 2 -1.0</_>
     <_>10 14 5 1 2.0</_>
     <_>15 15 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 12 -1.0</_>
     <_>11 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 4 -1.0</_>
     <_>0 15 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 8 2 11 -1.0</_>
     <_>18 8 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 4 14 -1.0</_>
     <_>16 1 2 7 2.0</_>
     <_>18 8 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 8 2 -1.0</_>
     <_>0 16 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 4 -1.0</_>
     <_>14 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 2 5 -1.0</_>
     <_>7 15 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 10 1 -1.0</_>
     <_>10 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 2 6 -1.0</_>
     <_>2 10 1 3 2.0</_>
     <_>3 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 2 -1.0</_>
     <_>7 11 1 1 2.0</_>
     <_>8 12 1 1 2.0</_>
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
     <_>15 2 1 2 -1.0</_>
     <_>15 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 6 4 -1.0</_>
     <_>17 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 8 1 -1.0</_>
     <_>6 17 4 1 2.0</_>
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
     <_>0 0 4 4 -1.0</_>
     <_>2 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 1 12 -1.0</_>
     <_>4 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 3 2 -1.0</_>
     <_>11 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 2 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
     <_>5 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 11 1 2 -1.0</_>
     <_>14 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 5 2 -1.0</_>
     <_>0 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 9 14 -1.0</_>
     <_>3 0 3 14 2.0</_>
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
     <_>0 11 4 2 -1.0</_>
     <_>0 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 20 -1.0</_>
     <_>13 0 7 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 15 11 -1.0</_>
     <_>6 8 5 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 2 -1.0</_>
     <_>11 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 2 -1.0</_>
     <_>12 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 2 -1.0</_>
     <_>5 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 2 4 -1.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 6 16 -1.0</_>
     <_>16 3 3 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 8 -1.0</_>
     <_>6 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 4 -1.0</_>
     <_>6 14 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 3 2 -1.0</_>
     <_>7 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 1 -1.0</_>
     <_>7 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 6 3 -1.0</_>
     <_>15 10 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 4 2 -1.0</_>
     <_>5 19 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 1 -1.0</_>
     <_>15 10 1 1 2.0</_>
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
     <_>0 4 2 5 -1.0</_>
     <_>1 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 10 -1.0</_>
     <_>1 0 2 5 2.0</_>
     <_>3 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 16 4 2 -1.0</_>
     <_>6 16 2 1 2.0</_>
     <_>8 17 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 10 3 -1.0</_>
     <_>4 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 6 2 -1.0</_>
     <_>14 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 10 -1.0</_>
     <_>5 12 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 14 2 -1.0</_>
     <_>5 8 7 1 2.0</_>
     <_>12 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 8 6 -1.0</_>
     <_>4 10 4 3 2.0</_>
     <_>8 13 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 20 -1.0</_>
     <_>1 0 1 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 12 -1.0</_>
     <_>6 8 1 6 2.0</_>
     <_>7 14 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 6 2 -1.0</_>
     <_>4 18 3 1 2.0</_>
     <_>7 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 8 4 -1.0</_>
     <_>1 15 4 2 2.0</_>
     <_>5 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 4 6 -1.0</_>
     <_>14 2 2 3 2.0</_>
     <_>16 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 5 18 -1.0</_>
     <_>1 7 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 4 4 -1.0</_>
     <_>15 4 2 2 2.0</_>
     <_>17 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 3 2 -1.0</_>
     <_>17 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 1 -1.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 8 -1.0</_>
     <_>9 4 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 18 -1.0</_>
     <_>7 1 1 9 2.0</_>
     <_>8 10 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 14 -1.0</_>
     <_>18 13 2 7 2.0</_>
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
     <_>1 9 6 2 -1.0</_>
     <_>1 9 3 1 2.0</_>
     <_>4 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 12 10 -1.0</_>
     <_>6 10 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 5 14 -1.0</_>
     <_>15 7 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 6 -1.0</_>
     <_>6 12 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 6 -1.0</_>
     <_>0 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 14 4 -1.0</_>
     <_>1 3 7 2 2.0</_>
     <_>8 5 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 2 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 12 -1.0</_>
     <_>14 11 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 13 6 -1.0</_>
     <_>2 3 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
     <_>5 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 14 1 -1.0</_>
     <_>13 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 12 2 -1.0</_>
     <_>1 10 6 1 2.0</_>
     <_>7 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 7 2 -1.0</_>
     <_>0 17 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 1 4 -1.0</_>
     <_>3 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 12 3 2 -1.0</_>
     <_>17 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 1 4 -1.0</_>
     <_>15 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 8 2 -1.0</_>
     <_>7 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 10 4 -1.0</_>
     <_>9 16 5 2 2.0</_>
     <_>14 18 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 2 1 -1.0</_>
     <_>11 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 9 6 10 -1.0</_>
     <_>14 9 3 5 2.0</_>
     <_>17 14 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 15 2 2 -1.0</_>
     <_>18 15 1 1 2.0</_>
     <_>19 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 13 -1.0</_>
     <_>2 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 2 1 -1.0</_>
     <_>7 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 8 -1.0</_>
     <_>0 8 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 19 10 1 -1.0</_>
     <_>6 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 3 12 -1.0</_>
     <_>3 9 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 12 1 -1.0</_>
     <_>9 9 6 1 2.0</_>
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
     <_>0 9 10 10 -1.0</_>
     <_>5 9 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 1 -1.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 4 -1.0</_>
     <_>6 0 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 18 7 2 -1.0</_>
     <_>9 19 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 15 2 -1.0</_>
     <_>3 1 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 7 4 -1.0</_>
     <_>11 18 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 1 6 -1.0</_>
     <_>9 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 9 -1.0</_>
     <_>14 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>8 7 3 2 2.0</_>
     <_>11 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 6 -1.0</_>
     <_>13 3 2 3 2.0</_>
     <_>15 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 4 7 -1.0</_>
     <_>17 9 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 13 14 -1.0</_>
     <_>4 8 13 7 2.0</_>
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
     <_>9 4 1 9 -1.0</_>
     <_>9 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 4 4 -1.0</_>
     <_>13 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 3 1 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 7 2 -1.0</_>
     <_>1 19 7 1 2.0</_>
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
     <_>6 17 9 2 -1.0</_>
     <_>9 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 10 -1.0</_>
     <_>10 2 2 5 2.0</_>
     <_>12 7 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 6 -1.0</_>
     <_>7 0 4 3 2.0</_>
     <_>11 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 10 8 -1.0</_>
     <_>3 12 5 4 2.0</_>
     <_>8 16 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 3 -1.0</_>
     <_>10 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 4 -1.0</_>
     <_>8 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 6 4 -1.0</_>
     <_>7 16 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 1 -1.0</_>
     <_>9 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 8 -1.0</_>
     <_>4 0 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 4 6 4 -1.0</_>
     <_>14 4 3 2 2.0</_>
     <_>17 6 3 2 2.0</_>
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
     <_>10 10 2 8 -1.0</_>
     <_>11 10 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>5 1 1 1 2.0</_>
     <_>6 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 15 -1.0</_>
     <_>18 0 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 14 -1.0</_>
     <_>8 7 1 7 2.0</_>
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
     <_>16 14 4 6 -1.0</_>
     <_>16 14 2 3 2.0</_>
     <_>18 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 7 4 -1.0</_>
     <_>6 14 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>0 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 12 2 1 -1.0</_>
     <_>17 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 1 -1.0</_>
     <_>6 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 9 6 -1.0</_>
     <_>10 7 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 20 2 -1.0</_>
     <_>0 13 20 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 4 -1.0</_>
     <_>16 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 1 -1.0</_>
     <_>14 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 8 2 -1.0</_>
     <_>7 16 4 1 2.0</_>
     <_>11 17 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 7 2 -1.0</_>
     <_>1 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 2 6 -1.0</_>
     <_>3 13 1 3 2.0</_>
     <_>4 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 12 12 -1.0</_>
     <_>14 8 6 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 17 4 3 -1.0</_>
     <_>12 17 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 8 4 -1.0</_>
     <_>10 10 4 2 2.0</_>
     <_>14 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 2 4 -1.0</_>
     <_>2 12 1 2 2.0</_>
     <_>3 14 1 2 2.0</_>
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
     <_>12 5 4 4 -1.0</_>
     <_>12 5 2 2 2.0</_>
     <_>14 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 9 -1.0</_>
     <_>8 5 3 9 2.0</_>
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
     <_>4 14 6 2 -1.0</_>
     <_>4 14 3 1 2.0</_>
     <_>7 15 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 13 6 -1.0</_>
     <_>3 17 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 5 2 -1.0</_>
     <_>5 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 8 -1.0</_>
     <_>0 5 14 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 12 -1.0</_>
     <_>13 11 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 16 2 -1.0</_>
     <_>11 9 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 5 3 2 -1.0</_>
     <_>17 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 11 -1.0</_>
     <_>4 2 4 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 13 6 6 -1.0</_>
     <_>14 13 3 3 2.0</_>
     <_>17 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 5 -1.0</_>
     <_>3 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 2 -1.0</_>
     <_>10 0 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 8 6 -1.0</_>
     <_>7 1 4 3 2.0</_>
     <_>11 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 12 -1.0</_>
     <_>7 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 4 8 -1.0</_>
     <_>8 12 2 4 2.0</_>
     <_>10 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 1 -1.0</_>
     <_>8 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 6 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 8 -1.0</_>
     <_>10 11 1 4 2.0</_>
     <_>11 15 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 3 -1.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 12 6 -1.0</_>
     <_>14 14 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 12 2 -1.0</_>
     <_>9 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 16 2 -1.0</_>
     <_>2 1 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 18 -1.0</_>
     <_>0 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 16 8 -1.0</_>
     <_>2 9 16 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 4 -1.0</_>
     <_>6 13 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 16 -1.0</_>
     <_>18 0 2 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 15 -1.0</_>
     <_>10 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 2 2 -1.0</_>
     <_>13 8 1 1 2.0</_>
     <_>14 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 2 -1.0</_>
     <_>1 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 2 4 -1.0</_>
     <_>14 3 1 2 2.0</_>
     <_>15 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 1 12 -1.0</_>
     <_>5 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 17 -1.0</_>
     <_>19 2 1 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 4 -1.0</_>
     <_>11 12 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 8 6 -1.0</_>
     <_>1 8 4 3 2.0</_>
     <_>5 11 4 3 2.0</_>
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
     <_>9 5 2 4 -1.0</_>
     <_>10 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>7 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 9 -1.0</_>
     <_>12 5 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 12 3 -1.0</_>
     <_>8 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 2 2 -1.0</_>
     <_>17 3 1 1 2.0</_>
     <_>18 4 1 1 2.0</_>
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
     <_>13 0 4 2 -1.0</_>
     <_>15 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 2 -1.0</_>
     <_>3 1 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 6 3 -1.0</_>
     <_>9 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 4 -1.0</_>
     <_>0 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 4 2 -1.0</_>
     <_>9 14 2 1 2.0</_>
     <_>11 15 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 10 2 -1.0</_>
     <_>7 4 5 1 2.0</_>
     <_>12 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 18 -1.0</_>
     <_>3 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 10 -1.0</_>
     <_>16 0 2 5 2.0</_>
     <_>18 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 16 2 -1.0</_>
     <_>4 0 8 1 2.0</_>
     <_>12 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 18 -1.0</_>
     <_>9 0 1 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 3 14 -1.0</_>
     <_>13 11 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 19 14 -1.0</_>
     <_>0 13 19 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 3 4 -1.0</_>
     <_>12 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 4 4 -1.0</_>
     <_>4 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 6 6 -1.0</_>
     <_>12 17 6 3 2.0</_>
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
     <_>0 0 12 1 -1.0</_>
     <_>6 0 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 15 2 -1.0</_>
     <_>5 3 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 5 -1.0</_>
     <_>5 0 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 2 -1.0</_>
     <_>10 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 10 6 -1.0</_>
     <_>5 8 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 8 -1.0</_>
     <_>5 7 4 4 2.0</_>
     <_>9 11 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 2 -1.0</_>
     <_>8 8 2 1 2.0</_>
     <_>10 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 13 -1.0</_>
     <_>15 4 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 6 -1.0</_>
     <_>8 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 2 -1.0</_>
     <_>1 1 1 1 2.0</_>
     <_>2 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 9 -1.0</_>
     <_>10 10 2 3 2.0</_>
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
     <_>9 0 6 4 -1.0</_>
     <_>9 0 3 2 2.0</_>
     <_>12 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 6 14 -1.0</_>
     <_>3 6 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 10 10 -1.0</_>
     <_>7 5 5 5 2.0</_>
     <_>12 10 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 3 2 -1.0</_>
     <_>16 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 7 -1.0</_>
     <_>16 4 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 4 -1.0</_>
     <_>2 14 3 2 2.0</_>
     <_>5 16 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 2 -1.0</_>
     <_>4 3 3 1 2.0</_>
     <_>7 4 3 1 2.0</_>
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
     <_>7 2 10 2 -1.0</_>
     <_>7 2 5 1 2.0</_>
     <_>12 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 6 2 -1.0</_>
     <_>1 15 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 4 -1.0</_>
     <_>2 12 6 2 2.0</_>
     <_>8 14 6 2 2.0</_>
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
     <_>12 9 8 6 -1.0</_>
     <_>12 12 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 14 -1.0</_>
     <_>16 3 2 7 2.0</_>
     <_>18 10 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 19 -1.0</_>
     <_>13 0 1 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 8 2 -1.0</_>
     <_>4 8 4 1 2.0</_>
     <_>8 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 11 18 -1.0</_>
     <_>9 11 11 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 16 4 -1.0</_>
     <_>4 13 8 2 2.0</_>
     <_>12 15 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 15 -1.0</_>
     <_>10 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 8 -1.0</_>
     <_>3 0 2 4 2.0</_>
     <_>5 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 5 9 -1.0</_>
     <_>9 12 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 1 4 -1.0</_>
     <_>7 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>11 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 10 2 -1.0</_>
     <_>6 19 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 10 11 -1.0</_>
     <_>15 7 5 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 17 4 -1.0</_>
     <_>0 14 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 4 1 -1.0</_>
     <_>17 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 15 7 -1.0</_>
     <_>8 0 5 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 6 11 -1.0</_>
     <_>15 5 3 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 10 6 -1.0</_>
     <_>5 3 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 8 6 -1.0</_>
     <_>7 4 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 6 -1.0</_>
     <_>7 13 1 3 2.0</_>
     <_>8 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 17 -1.0</_>
     <_>11 0 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 2 -1.0</_>
     <_>4 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 2 -1.0</_>
     <_>16 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 4 8 -1.0</_>
     <_>4 12 2 4 2.0</_>
     <_>6 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 2 6 -1.0</_>
     <_>1 13 1 3 2.0</_>
     <_>2 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 12 6 -1.0</_>
     <_>7 9 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 4 16 -1.0</_>
     <_>13 0 2 8 2.0</_>
     <_>15 8 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 1 6 -1.0</_>
     <_>10 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 2 2 -1.0</_>
     <_>12 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 6 -1.0</_>
     <_>12 7 1 3 2.0</_>
     <_>13 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 4 -1.0</_>
     <_>12 7 1 2 2.0</_>
     <_>13 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 4 -1.0</_>
     <_>8 5 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 2 4 -1.0</_>
     <_>13 5 1 2 2.0</_>
     <_>14 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 10 -1.0</_>
     <_>0 13 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 6 4 -1.0</_>
     <_>10 14 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 15 -1.0</_>
     <_>1 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 8 1 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 6 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 18 4 1 -1.0</_>
     <_>15 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 8 -1.0</_>
     <_>9 8 6 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 4 -1.0</_>
     <_>2 6 2 2 2.0</_>
     <_>4 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 13 12 -1.0</_>
     <_>0 9 13 6 2.0</_>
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
     <_>8 5 2 2 -1.0</_>
     <_>9 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 2 -1.0</_>
     <_>4 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 4 -1.0</_>
     <_>15 10 2 2 2.0</_>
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
     <_>8 1 2 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 10 2 -1.0</_>
     <_>7 3 5 1 2.0</_>
     <_>12 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 12 1 -1.0</_>
     <_>13 7 6 1 2.0</_>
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
     <_>4 10 1 9 -1.0</_>
     <_>4 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 12 1 -1.0</_>
     <_>14 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 5 -1.0</_>
     <_>12 4 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 9 12 -1.0</_>
     <_>5 7 9 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 13 2 2 -1.0</_>
     <_>15 14 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 2 8 -1.0</_>
     <_>11 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 17 18 3 -1.0</_>
     <_>8 17 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 12 -1.0</_>
     <_>11 9 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 12 2 -1.0</_>
     <_>2 8 6 1 2.0</_>
     <_>8 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 12 -1.0</_>
     <_>0 0 2 6 2.0</_>
     <_>2 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 6 4 -1.0</_>
     <_>6 12 3 2 2.0</_>
     <_>9 14 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 12 -1.0</_>
     <_>6 7 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 0 2 2 -1.0</_>
     <_>17 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
     <_>9 14 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 2 -1.0</_>
     <_>0 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 17 -1.0</_>
     <_>8 3 2 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 13 -1.0</_>
     <_>9 2 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 14 2 5 -1.0</_>
     <_>8 14 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 6 6 -1.0</_>
     <_>2 14 3 3 2.0</_>
     <_>5 17 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 8 2 2 -1.0</_>
     <_>19 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 8 -1.0</_>
     <_>4 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 1 4 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 5 9 -1.0</_>
     <_>14 4 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 8 2 -1.0</_>
     <_>15 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 16 -1.0</_>
     <_>5 0 1 16 2.0</_>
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
     <_>10 6 2 1 -1.0</_>
     <_>11 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 4 -1.0</_>
     <_>10 7 1 2 2.0</_>
     <_>11 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 4 5 -1.0</_>
     <_>16 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 14 -1.0</_>
     <_>3 1 3 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 8 -1.0</_>
     <_>11 4 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 1 8 -1.0</_>
     <_>6 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 2 8 -1.0</_>
     <_>15 1 1 4 2.0</_>
     <_>16 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 8 6 -1.0</_>
     <_>12 0 4 3 2.0</_>
     <_>16 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 4 6 -1.0</_>
     <_>12 0 2 3 2.0</_>
     <_>14 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 15 6 5 -1.0</_>
     <_>16 15 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 16 9 2 -1.0</_>
     <_>10 17 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 1 -1.0</_>
     <_>4 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 15 6 -1.0</_>
     <_>7 3 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 12 2 -1.0</_>
     <_>7 9 6 1 2.0</_>
     <_>13 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 4 6 -1.0</_>
     <_>5 15 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 7 12 -1.0</_>
     <_>4 10 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 2 1 -1.0</_>
     <_>14 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>6 4 1 2 2.0</_>
     <_>7 6 1 2 2.0</_>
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
     <_>4 6 4 1 -1.0</_>
     <_>6 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 2 2 -1.0</_>
     <_>4 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 8 -1.0</_>
     <_>15 3 1 4 2.0</_>
     <_>16 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 12 2 1 -1.0</_>
     <_>19 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 15 1 -1.0</_>
     <_>8 2 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 3 -1.0</_>
     <_>4 0 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 2 -1.0</_>
     <_>1 0 5 1 2.0</_>
     <_>6 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 7 -1.0</_>
     <_>3 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 4 11 -1.0</_>
     <_>13 4 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 9 -1.0</_>
     <_>1 4 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 4 -1.0</_>
     <_>14 6 1 2 2.0</_>
     <_>15 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 6 -1.0</_>
     <_>14 5 1 3 2.0</_>
     <_>15 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 2 -1.0</_>
     <_>12 8 1 1 2.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 6 4 -1.0</_>
     <_>14 15 3 2 2.0</_>
     <_>17 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 2 6 -1.0</_>
     <_>7 11 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 5 -1.0</_>
     <_>8 5 4 5 2.0</_>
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
     <_>0 5 6 6 -1.0</_>
     <_>2 5 2 6 2.0</_>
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
     <_>1 3 2 2 -1.0</_>
     <_>1 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 1 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 12 -1.0</_>
     <_>2 0 2 6 2.0</_>
     <_>4 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 10 -1.0</_>
     <_>5 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 2 -1.0</_>
     <_>9 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 4 2 -1.0</_>
     <_>15 12 2 1 2.0</_>
     <_>17 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 6 2 -1.0</_>
     <_>1 18 3 1 2.0</_>
     <_>4 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 12 -1.0</_>
     <_>4 11 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 3 2 -1.0</_>
     <_>0 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 6 2 -1.0</_>
     <_>12 18 3 1 2.0</_>
     <_>15 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 4 2 -1.0</_>
     <_>13 17 2 1 2.0</_>
     <_>15 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 9 1 -1.0</_>
     <_>8 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 1 2 -1.0</_>
     <_>11 19 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 6 4 -1.0</_>
     <_>10 13 3 2 2.0</_>
     <_>13 15 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 1 4 -1.0</_>
     <_>9 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 11 2 -1.0</_>
     <_>4 17 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 13 4 -1.0</_>
     <_>2 14 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 18 10 2 -1.0</_>
     <_>0 18 5 1 2.0</_>
     <_>5 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 7 14 -1.0</_>
     <_>13 13 7 7 2.0</_>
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
     <_>0 6 2 1 -1.0</_>
     <_>1 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 18 -1.0</_>
     <_>13 10 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 2 6 -1.0</_>
     <_>14 11 1 6 2.0</_>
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
     <_>0 3 3 4 -1.0</_>
     <_>0 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 4 8 -1.0</_>
     <_>0 12 2 4 2.0</_>
     <_>2 16 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 10 2 -1.0</_>
     <_>0 18 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 15 2 -1.0</_>
     <_>1 9 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 4 12 -1.0</_>
     <_>15 8 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 14 4 6 -1.0</_>
     <_>8 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 17 14 -1.0</_>
     <_>3 9 17 7 2.0</_>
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
     <_>7 2 5 6 -1.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 2 -1.0</_>
     <_>5 7 2 1 2.0</_>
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
     <_>1 3 18 1 -1.0</_>
     <_>10 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 11 -1.0</_>
     <_>2 3 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 5 -1.0</_>
     <_>16 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 6 10 -1.0</_>
     <_>16 9 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 15 2 -1.0</_>
     <_>0 8 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 2 -1.0</_>
     <_>7 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.0</_>
     <_>8 4 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 15 2 -1.0</_>
     <_>6 1 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 6 -1.0</_>
     <_>6 1 3 3 2.0</_>
     <_>9 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 3 -1.0</_>
     <_>9 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 19 4 -1.0</_>
     <_>1 18 19 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 3 -1.0</_>
     <_>7 17 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 18 6 -1.0</_>
     <_>2 2 9 3 2.0</_>
     <_>11 5 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 8 -1.0</_>
     <_>14 0 1 4 2.0</_>
     <_>15 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 13 9 -1.0</_>
     <_>2 3 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 4 6 -1.0</_>
     <_>6 3 2 3 2.0</_>
     <_>8 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 8 -1.0</_>
     <_>2 1 2 4 2.0</_>
     <_>4 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 10 6 -1.0</_>
     <_>5 10 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 4 4 -1.0</_>
     <_>13 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 14 2 -1.0</_>
     <_>3 10 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 9 -1.0</_>
     <_>18 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 10 6 -1.0</_>
     <_>3 9 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 19 4 1 -1.0</_>
     <_>17 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 9 12 -1.0</_>
     <_>14 2 3 12 2.0</_>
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
     <_>4 0 2 6 -1.0</_>
     <_>4 0 1 3 2.0</_>
     <_>5 3 1 3 2.0</_>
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
     <_>12 18 8 2 -1.0</_>
     <_>16 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 6 -1.0</_>
     <_>0 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 10 4 -1.0</_>
     <_>9 8 5 2 2.0</_>
     <_>14 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 10 1 -1.0</_>
     <_>14 0 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 8 -1.0</_>
     <_>0 12 3 4 2.0</_>
     <_>3 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 2 8 -1.0</_>
     <_>1 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 4 8 -1.0</_>
     <_>2 10 2 4 2.0</_>
     <_>4 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 5 2 -1.0</_>
     <_>11 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 4 2 -1.0</_>
     <_>14 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 2 16 -1.0</_>
     <_>13 0 1 8 2.0</_>
     <_>14 8 1 8 2.0</_>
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
     <_>17 16 2 4 -1.0</_>
     <_>17 16 1 2 2.0</_>
     <_>18 18 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 2 -1.0</_>
     <_>6 1 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 1 2 -1.0</_>
     <_>12 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 6 10 -1.0</_>
     <_>9 8 3 5 2.0</_>
     <_>12 13 3 5 2.0</_>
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
     <_>10 6 4 4 -1.0</_>
     <_>10 6 2 2 2.0</_>
     <_>12 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 9 -1.0</_>
     <_>5 0 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 8 6 10 -1.0</_>
     <_>14 8 3 5 2.0</_>
     <_>17 13 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 12 2 4 -1.0</_>
     <_>15 12 1 2 2.0</_>
     <_>16 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 4 2 -1.0</_>
     <_>13 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 6 1 -1.0</_>
     <_>15 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 2 2 -1.0</_>
     <_>1 9 1 1 2.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 4 12 -1.0</_>
     <_>16 6 2 6 2.0</_>
     <_>18 12 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 18 -1.0</_>
     <_>1 0 1 9 2.0</_>
     <_>2 9 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 2 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 6 -1.0</_>
     <_>0 4 1 3 2.0</_>
     <_>1 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 5 -1.0</_>
     <_>10 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 16 4 4 -1.0</_>
     <_>12 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 10 -1.0</_>
     <_>7 5 1 5 2.0</_>
     <_>8 10 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 14 -1.0</_>
     <_>9 0 1 7 2.0</_>
     <_>10 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 8 -1.0</_>
     <_>5 3 1 4 2.0</_>
     <_>6 7 1 4 2.0</_>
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
     <_>5 2 10 6 -1.0</_>
     <_>5 2 5 3 2.0</_>
     <_>10 5 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 11 2 -1.0</_>
     <_>8 12 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 18 8 2 -1.0</_>
     <_>6 19 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 1 4 -1.0</_>
     <_>7 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 15 4 -1.0</_>
     <_>10 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 5 -1.0</_>
     <_>18 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 4 2 -1.0</_>
     <_>3 12 2 1 2.0</_>
     <_>5 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 2 2 -1.0</_>
     <_>3 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 17 14 3 -1.0</_>
     <_>13 17 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 6 2 -1.0</_>
     <_>10 11 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 18 4 -1.0</_>
     <_>1 15 18 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 3 1 -1.0</_>
     <_>13 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 11 2 -1.0</_>
     <_>3 19 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 4 -1.0</_>
     <_>6 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 4 -1.0</_>
     <_>6 4 2 2 2.0</_>
     <_>8 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 6 8 -1.0</_>
     <_>3 12 3 4 2.0</_>
     <_>6 16 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 4 2 4 -1.0</_>
     <_>15 4 1 2 2.0</_>
     <_>16 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 10 -1.0</_>
     <_>5 2 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 9 1 -1.0</_>
     <_>12 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 3 4 2 -1.0</_>
     <_>18 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 2 -1.0</_>
     <_>12 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 17 14 3 -1.0</_>
     <_>12 17 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 10 2 4 -1.0</_>
     <_>9 12 2 2 2.0</_>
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
     <_>8 15 2 4 -1.0</_>
     <_>8 15 1 2 2.0</_>
     <_>9 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 4 4 -1.0</_>
     <_>2 14 2 2 2.0</_>
     <_>4 16 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 7 2 6 -1.0</_>
     <_>19 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 2 2 -1.0</_>
     <_>5 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 2 10 -1.0</_>
     <_>10 10 1 5 2.0</_>
     <_>11 15 1 5 2.0</_>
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
     <_>8 2 5 2 -1.0</_>
     <_>8 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 4 12 -1.0</_>
     <_>13 8 2 6 2.0</_>
     <_>15 14 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 14 2 -1.0</_>
     <_>0 5 7 1 2.0</_>
     <_>7 6 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 8 6 -1.0</_>
     <_>3 14 4 3 2.0</_>
     <_>7 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 4 4 -1.0</_>
     <_>3 8 2 2 2.0</_>
     <_>5 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 15 9 4 -1.0</_>
     <_>8 17 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 16 3 -1.0</_>
     <_>8 7 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 2 -1.0</_>
     <_>15 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 4 -1.0</_>
     <_>12 15 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 3 2 -1.0</_>
     <_>10 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 8 7 -1.0</_>
     <_>13 8 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 10 2 -1.0</_>
     <_>12 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 3 2 2 -1.0</_>
     <_>15 3 1 1 2.0</_>
     <_>16 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 1 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 6 -1.0</_>
     <_>7 5 2 3 2.0</_>
     <_>9 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 7 -1.0</_>
     <_>6 10 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 1 8 -1.0</_>
     <_>14 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>10 3 4 3 2.0</_>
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
     <_>7 0 11 9 -1.0</_>
     <_>7 3 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 14 4 -1.0</_>
     <_>6 17 14 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 12 1 -1.0</_>
     <_>12 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 1 2 -1.0</_>
     <_>12 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 15 1 -1.0</_>
     <_>5 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 3 -1.0</_>
     <_>4 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 4 2 -1.0</_>
     <_>6 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 2 4 -1.0</_>
     <_>14 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 8 10 -1.0</_>
     <_>6 9 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 8 8 -1.0</_>
     <_>4 7 4 4 2.0</_>
     <_>8 11 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 14 -1.0</_>
     <_>3 0 1 7 2.0</_>
     <_>4 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 6 2 -1.0</_>
     <_>17 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 8 -1.0</_>
     <_>16 0 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 1 -1.0</_>
     <_>7 0 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 5 -1.0</_>
     <_>13 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 16 2 4 -1.0</_>
     <_>13 16 1 2 2.0</_>
     <_>14 18 1 2 2.0</_>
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
     <_>18 4 2 10 -1.0</_>
     <_>19 4 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 13 6 -1.0</_>
     <_>0 8 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 16 6 4 -1.0</_>
     <_>8 16 3 2 2.0</_>
     <_>11 18 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 4 -1.0</_>
     <_>2 0 6 2 2.0</_>
     <_>8 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 16 2 -1.0</_>
     <_>2 1 8 1 2.0</_>
     <_>10 2 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 2 2 -1.0</_>
     <_>7 15 1 1 2.0</_>
     <_>8 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 6 6 -1.0</_>
     <_>1 14 3 3 2.0</_>
     <_>4 17 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 14 2 -1.0</_>
     <_>3 7 7 1 2.0</_>
     <_>10 8 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 9 -1.0</_>
     <_>12 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>9 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 2 12 -1.0</_>
     <_>11 12 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 4 -1.0</_>
     <_>17 4 1 2 2.0</_>
     <_>18 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 2 4 -1.0</_>
     <_>2 11 1 2 2.0</_>
     <_>3 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 1 -1.0</_>
     <_>6 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 2 -1.0</_>
     <_>15 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 5 -1.0</_>
     <_>15 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 20 -1.0</_>
     <_>0 0 7 10 2.0</_>
     <_>7 10 7 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 18 4 2 -1.0</_>
     <_>12 18 2 1 2.0</_>
     <_>14 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 6 3 -1.0</_>
     <_>12 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 19 12 -1.0</_>
     <_>1 6 19 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 6 2 -1.0</_>
     <_>4 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 6 -1.0</_>
     <_>5 0 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 3 2 -1.0</_>
     <_>6 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 2 -1.0</_>
     <_>0 1 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 3 -1.0</_>
     <_>10 5 1 3 2.0</_>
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
     <_>11 6 2 3 -1.0</_>
     <_>12 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 3 -1.0</_>
     <_>13 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 2 4 -1.0</_>
     <_>14 2 1 2 2.0</_>
     <_>15 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 9 4 -1.0</_>
     <_>8 13 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 14 -1.0</_>
     <_>1 5 6 7 2.0</_>
     <_>7 12 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 16 4 -1.0</_>
     <_>0 8 8 2 2.0</_>
     <_>8 10 8 2 2.0</_>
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
     <_>7 1 8 2 -1.0</_>
     <_>11 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 2 -1.0</_>
     <_>3 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 4 -1.0</_>
     <_>10 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 1 -1.0</_>
     <_>14 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 2 6 -1.0</_>
     <_>16 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 2 2 -1.0</_>
     <_>17 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 5 2 -1.0</_>
     <_>0 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 19 10 1 -1.0</_>
     <_>7 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 16 4 4 -1.0</_>
     <_>14 16 2 2 2.0</_>
     <_>16 18 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 1 8 -1.0</_>
     <_>11 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 14 14 -1.0</_>
     <_>4 2 7 7 2.0</_>
     <_>11 9 7 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 18 -1.0</_>
     <_>10 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 15 12 -1.0</_>
     <_>0 13 15 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 4 6 -1.0</_>
     <_>11 5 2 3 2.0</_>
     <_>13 8 2 3 2.0</_>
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
     <_>4 8 2 2 -1.0</_>
     <_>4 9 2 1 2.0</_>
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
     <_>1 5 4 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
     <_>3 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 9 -1.0</_>
     <_>6 0 4 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 7 -1.0</_>
     <_>18 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 8 4 -1.0</_>
     <_>0 12 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 6 -1.0</_>
     <_>16 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 6 -1.0</_>
     <_>19 4 1 6 2.0</_>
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
     <_>10 7 2 2 -1.0</_>
     <_>11 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 12 3 -1.0</_>
     <_>8 6 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 6 -1.0</_>
     <_>1 2 3 3 2.0</_>
     <_>4 5 3 3 2.0</_>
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
     <_>11 5 8 8 -1.0</_>
     <_>11 5 4 4 2.0</_>
     <_>15 9 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 2 -1.0</_>
     <_>4 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 18 2 -1.0</_>
     <_>1 4 9 1 2.0</_>
     <_>10 5 9 1 2.0</_>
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
     <_>6 10 14 4 -1.0</_>
     <_>6 10 7 2 2.0</_>
     <_>13 12 7 2 2.0</_>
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
     <_>11 8 2 12 -1.0</_>
     <_>11 8 1 6 2.0</_>
     <_>12 14 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 4 2 -1.0</_>
     <_>7 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 2 5 -1.0</_>
     <_>1 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 6 -1.0</_>
     <_>12 7 1 6 2.0</_>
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
     <_>11 4 2 1 -1.0</_>
     <_>12 4 1 1 2.0</_>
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
     <_>5 2 4 2 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 3 1 2 -1.0</_>
     <_>19 4 1 1 2.0</_>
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
     <_>14 9 2 1 -1.0</_>
     <_>15 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 16 2 2 -1.0</_>
     <_>9 16 1 1 2.0</_>
     <_>10 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 5 2 -1.0</_>
     <_>7 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 12 6 -1.0</_>
     <_>4 8 6 3 2.0</_>
     <_>10 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 4 2 -1.0</_>
     <_>12 15 2 1 2.0</_>
     <_>14 16 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 9 -1.0</_>
     <_>8 14 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 12 1 8 -1.0</_>
     <_>9 16 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 16 17 3 -1.0</_>
     <_>2 17 17 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 17 4 -1.0</_>
     <_>2 16 17 2 2.0</_>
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
     <_>4 8 10 12 -1.0</_>
     <_>4 14 10 6 2.0</_>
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
     <_>12 12 8 2 -1.0</_>
     <_>12 12 4 1 2.0</_>
     <_>16 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 12 2 -1.0</_>
     <_>1 18 6 1 2.0</_>
     <_>7 19 6 1 2.0</_>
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
     <_>3 14 4 6 -1.0</_>
     <_>3 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 8 2 -1.0</_>
     <_>16 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 5 -1.0</_>
     <_>18 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 3 -1.0</_>
     <_>8 0 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 4 4 -1.0</_>
     <_>14 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 7 4 -1.0</_>
     <_>2 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 2 1 -1.0</_>
     <_>8 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 6 2 -1.0</_>
     <_>10 15 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 5 10 -1.0</_>
     <_>10 5 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 12 -1.0</_>
     <_>18 4 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 2 1 -1.0</_>
     <_>14 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 4 4 -1.0</_>
     <_>4 14 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 8 -1.0</_>
     <_>6 0 2 4 2.0</_>
     <_>8 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 8 4 -1.0</_>
     <_>11 16 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 8 6 -1.0</_>
     <_>10 8 8 2 2.0</_>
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
     <_>7 6 2 4 -1.0</_>
     <_>7 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 10 2 -1.0</_>
     <_>7 14 10 1 2.0</_>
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
     <_>8 11 9 2 -1.0</_>
     <_>11 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 15 -1.0</_>
     <_>7 5 8 5 2.0</_>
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
     <_>4 4 3 3 -1.0</_>
     <_>4 5 3 1 2.0</_>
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
     <_>3 6 10 3 -1.0</_>
     <_>3 7 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 17 5 3 -1.0</_>
     <_>8 18 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 2 6 -1.0</_>
     <_>12 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 4 12 -1.0</_>
     <_>2 4 2 6 2.0</_>
     <_>4 10 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 2 -1.0</_>
     <_>0 10 8 1 2.0</_>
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
     <_>9 0 7 4 -1.0</_>
     <_>9 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 2 2 -1.0</_>
     <_>12 15 1 1 2.0</_>
     <_>13 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 1 6 -1.0</_>
     <_>11 15 1 3 2.0</_>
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
     <_>10 9 6 5 -1.0</_>
     <_>13 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 3 2 -1.0</_>
     <_>6 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 14 -1.0</_>
     <_>12 1 1 7 2.0</_>
     <_>13 8 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 6 -1.0</_>
     <_>1 11 1 3 2.0</_>
     <_>2 14 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 12 -1.0</_>
     <_>8 12 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 8 6 -1.0</_>
     <_>11 10 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 1 -1.0</_>
     <_>8 10 3 1 2.0</_>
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
     <_>6 2 2 1 -1.0</_>
     <_>7 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 4 1 -1.0</_>
     <_>2 19 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 2 2 -1.0</_>
     <_>16 14 1 1 2.0</_>
     <_>17 15 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 17 4 2 -1.0</_>
     <_>4 17 2 1 2.0</_>
     <_>6 18 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 2 4 -1.0</_>
     <_>15 8 1 2 2.0</_>
     <_>16 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 8 2 -1.0</_>
     <_>8 9 4 1 2.0</_>
     <_>12 10 4 1 2.0</_>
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
     <_>1 14 8 6 -1.0</_>
     <_>1 14 4 3 2.0</_>
     <_>5 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 1 4 -1.0</_>
     <_>7 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 2 -1.0</_>
     <_>2 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 1 10 -1.0</_>
     <_>2 12 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 1 8 -1.0</_>
     <_>0 16 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 16 -1.0</_>
     <_>10 4 2 8 2.0</_>
     <_>12 12 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 9 2 -1.0</_>
     <_>11 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 4 2 -1.0</_>
     <_>6 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 2 -1.0</_>
     <_>7 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 14 -1.0</_>
     <_>0 7 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 1 -1.0</_>
     <_>5 9 1 1 2.0</_>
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
     <_>14 3 2 8 -1.0</_>
     <_>14 3 1 4 2.0</_>
     <_>15 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 4 2 -1.0</_>
     <_>16 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 7 -1.0</_>
     <_>7 10 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 6 -1.0</_>
     <_>6 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 4 -1.0</_>
     <_>15 0 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 5 2 -1.0</_>
     <_>12 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 18 18 2 -1.0</_>
     <_>7 18 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 2 -1.0</_>
     <_>4 9 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 18 6 -1.0</_>
     <_>2 0 9 3 2.0</_>
     <_>11 3 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 16 -1.0</_>
     <_>9 3 2 8 2.0</_>
     <_>11 11 2 8 2.0</_>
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
     <_>0 11 17 4 -1.0</_>
     <_>0 13 17 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 8 -1.0</_>
     <_>12 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 15 6 4 -1.0</_>
     <_>3 15 2 4 2.0</_>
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
     <_>17 0 2 2 -1.0</_>
     <_>17 0 1 1 2.0</_>
     <_>18 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 2 -1.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 4 -1.0</_>
     <_>4 3 1 2 2.0</_>
     <_>5 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 12 -1.0</_>
     <_>4 5 4 6 2.0</_>
     <_>8 11 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 2 -1.0</_>
     <_>14 6 1 1 2.0</_>
     <_>15 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 3 -1.0</_>
     <_>10 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 14 -1.0</_>
     <_>7 4 2 7 2.0</_>
     <_>9 11 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 14 -1.0</_>
     <_>5 2 1 7 2.0</_>
     <_>6 9 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 3 5 -1.0</_>
     <_>5 0 1 5 2.0</_>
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
     <_>10 4 2 6 -1.0</_>
     <_>11 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 14 4 4 -1.0</_>
     <_>16 14 2 2 2.0</_>
     <_>18 16 2 2 2.0</_>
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
     <_>0 6 12 1 -1.0</_>
     <_>6 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 2 4 -1.0</_>
     <_>11 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 1 6 -1.0</_>
     <_>8 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 16 2 -1.0</_>
     <_>2 14 16 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 18 8 -1.0</_>
     <_>11 4 9 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 2 6 -1.0</_>
     <_>5 14 1 3 2.0</_>
     <_>6 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 8 4 -1.0</_>
     <_>0 3 4 2 2.0</_>
     <_>4 5 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 10 6 -1.0</_>
     <_>10 6 5 3 2.0</_>
     <_>15 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 9 1 -1.0</_>
     <_>10 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 10 6 -1.0</_>
     <_>10 7 5 3 2.0</_>
     <_>15 10 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 1 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 1 4 -1.0</_>
     <_>16 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 12 -1.0</_>
     <_>14 7 1 6 2.0</_>
     <_>15 13 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 17 -1.0</_>
     <_>8 0 6 17 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 2 2 -1.0</_>
     <_>3 8 1 1 2.0</_>
     <_>4 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 2 8 -1.0</_>
     <_>13 2 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 2 -1.0</_>
     <_>13 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 2 -1.0</_>
     <_>5 8 3 1 2.0</_>
     <_>8 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 16 6 2 -1.0</_>
     <_>0 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 4 -1.0</_>
     <_>2 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 10 -1.0</_>
     <_>3 1 2 5 2.0</_>
     <_>5 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 17 2 -1.0</_>
     <_>1 17 17 1 2.0</_>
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
     <_>4 9 16 2 -1.0</_>
     <_>4 9 8 1 2.0</_>
     <_>12 10 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 5 8 -1.0</_>
     <_>3 10 5 4 2.0</_>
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
     <_>4 0 13 6 -1.0</_>
     <_>4 3 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 2 -1.0</_>
     <_>5 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 1 12 -1.0</_>
     <_>7 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 6 6 10 -1.0</_>
     <_>12 6 3 5 2.0</_>
     <_>15 11 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 2 -1.0</_>
     <_>2 6 3 1 2.0</_>
     <_>5 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 18 8 1 -1.0</_>
     <_>15 18 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 10 1 -1.0</_>
     <_>13 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 2 5 2 -1.0</_>
     <_>15 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 3 2 -1.0</_>
     <_>11 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 4 2 -1.0</_>
     <_>11 0 2 1 2.0</_>
     <_>13 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 4 -1.0</_>
     <_>4 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 2 4 -1.0</_>
     <_>13 3 1 2 2.0</_>
     <_>14 5 1 2 2.0</_>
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
     <_>12 2 6 4 -1.0</_>
     <_>14 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 10 2 -1.0</_>
     <_>1 18 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 1 2 -1.0</_>
     <_>17 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 14 19 -1.0</_>
     <_>8 1 7 19 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 2 -1.0</_>
     <_>7 13 1 1 2.0</_>
     <_>8 14 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 4 -1.0</_>
     <_>8 5 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 13 -1.0</_>
     <_>12 0 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 12 2 -1.0</_>
     <_>3 8 6 1 2.0</_>
     <_>9 9 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 2 -1.0</_>
     <_>4 9 3 1 2.0</_>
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
     <_>1 3 4 3 -1.0</_>
     <_>3 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 2 4 -1.0</_>
     <_>18 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 18 15 2 -1.0</_>
     <_>5 19 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 3 -1.0</_>
     <_>6 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 8 2 -1.0</_>
     <_>8 8 4 1 2.0</_>
     <_>12 9 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 8 -1.0</_>
     <_>0 0 4 4 2.0</_>
     <_>4 4 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 4 -1.0</_>
     <_>1 4 3 2 2.0</_>
     <_>4 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 9 -1.0</_>
     <_>8 2 1 9 2.0</_>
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
     <_>4 6 8 10 -1.0</_>
     <_>4 6 4 5 2.0</_>
     <_>8 11 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 2 9 -1.0</_>
     <_>17 4 1 9 2.0</_>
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
     <_>4 15 6 4 -1.0</_>
     <_>4 15 3 2 2.0</_>
     <_>7 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 18 8 2 -1.0</_>
     <_>7 18 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 12 -1.0</_>
     <_>11 6 1 6 2.0</_>
     <_>12 12 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 4 -1.0</_>
     <_>0 8 3 2 2.0</_>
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
     <_>14 4 6 1 -1.0</_>
     <_>17 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 8 2 -1.0</_>
     <_>7 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 15 -1.0</_>
     <_>18 4 2 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 12 2 -1.0</_>
     <_>8 1 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 14 10 6 -1.0</_>
     <_>10 17 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 14 18 4 -1.0</_>
     <_>2 14 9 2 2.0</_>
     <_>11 16 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 4 4 -1.0</_>
     <_>7 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 5 -1.0</_>
     <_>1 11 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 4 6 -1.0</_>
     <_>13 12 2 6 2.0</_>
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
     <_>2 15 2 2 -1.0</_>
     <_>2 15 1 1 2.0</_>
     <_>3 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 2 6 -1.0</_>
     <_>2 13 1 3 2.0</_>
     <_>3 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 14 17 2 -1.0</_>
     <_>3 15 17 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 17 6 2 -1.0</_>
     <_>13 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 12 -1.0</_>
     <_>1 8 6 6 2.0</_>
     <_>7 14 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 2 2 -1.0</_>
     <_>18 11 1 1 2.0</_>
     <_>19 12 1 1 2.0</_>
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
     <_>5 5 10 2 -1.0</_>
     <_>10 5 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 8 2 -1.0</_>
     <_>12 9 4 1 2.0</_>
     <_>16 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 6 6 -1.0</_>
     <_>14 3 3 3 2.0</_>
     <_>17 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 6 1 -1.0</_>
     <_>17 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 14 -1.0</_>
     <_>8 9 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 4 -1.0</_>
     <_>8 3 3 2 2.0</_>
     <_>11 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 10 2 -1.0</_>
     <_>9 7 5 1 2.0</_>
     <_>14 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 16 2 -1.0</_>
     <_>4 3 8 1 2.0</_>
     <_>12 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 3 6 -1.0</_>
     <_>15 9 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 9 4 -1.0</_>
     <_>13 5 3 4 2.0</_>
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
     <_>12 1 4 4 -1.0</_>
     <_>12 1 2 2 2.0</_>
     <_>14 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 4 5 -1.0</_>
     <_>15 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 4 2 -1.0</_>
     <_>15 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 2 2 -1.0</_>
     <_>10 17 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 1 2 3 -1.0</_>
     <_>18 1 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 2 4 -1.0</_>
     <_>12 11 1 2 2.0</_>
     <_>13 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 18 8 -1.0</_>
     <_>1 3 9 4 2.0</_>
     <_>10 7 9 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 13 2 6 -1.0</_>
     <_>13 13 1 3 2.0</_>
     <_>14 16 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 3 13 -1.0</_>
     <_>18 7 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 10 2 10 -1.0</_>
     <_>14 10 1 5 2.0</_>
     <_>15 15 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 12 4 -1.0</_>
     <_>8 12 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 20 -1.0</_>
     <_>9 0 9 20 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 6 10 -1.0</_>
     <_>0 12 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 4 14 -1.0</_>
     <_>13 5 2 7 2.0</_>
     <_>15 12 2 7 2.0</_>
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
     <_>1 2 6 10 -1.0</_>
     <_>4 2 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 2 4 -1.0</_>
     <_>10 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 15 2 -1.0</_>
     <_>4 9 15 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 2 4 -1.0</_>
     <_>14 7 1 2 2.0</_>
     <_>15 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 10 3 -1.0</_>
     <_>15 1 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 18 1 -1.0</_>
     <_>7 17 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 8 -1.0</_>
     <_>6 6 1 4 2.0</_>
     <_>7 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 4 -1.0</_>
     <_>11 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 11 2 -1.0</_>
     <_>1 1 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 7 -1.0</_>
     <_>15 0 4 7 2.0</_>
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
     <_>3 18 5 2 -1.0</_>
     <_>3 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 6 12 -1.0</_>
     <_>9 6 3 6 2.0</_>
     <_>12 12 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 19 6 1 -1.0</_>
     <_>6 19 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 6 -1.0</_>
     <_>6 3 1 2 2.0</_>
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
     <_>16 5 4 2 -1.0</_>
     <_>16 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 19 10 1 -1.0</_>
     <_>15 19 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 6 2 -1.0</_>
     <_>9 3 3 1 2.0</_>
     <_>12 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 15 4 4 -1.0</_>
     <_>14 15 2 2 2.0</_>
     <_>16 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 8 2 -1.0</_>
     <_>7 11 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 2 -1.0</_>
     <_>10 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 6 2 -1.0</_>
     <_>11 4 3 1 2.0</_>
     <_>14 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 1 -1.0</_>
     <_>3 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 6 -1.0</_>
     <_>3 4 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 15 6 4 -1.0</_>
     <_>12 15 3 2 2.0</_>
     <_>15 17 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 9 7 10 -1.0</_>
     <_>13 14 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 9 -1.0</_>
     <_>13 5 1 3 2.0</_>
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
     <_>10 6 10 3 -1.0</_>
     <_>15 6 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 12 3 -1.0</_>
     <_>7 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 14 2 -1.0</_>
     <_>3 16 7 1 2.0</_>
     <_>10 17 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 2 -1.0</_>
     <_>4 8 5 1 2.0</_>
     <_>9 9 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 4 -1.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 2 2 -1.0</_>
     <_>4 16 1 1 2.0</_>
     <_>5 17 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 19 18 1 -1.0</_>
     <_>6 19 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 4 -1.0</_>
     <_>6 4 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 12 4 -1.0</_>
     <_>12 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 2 6 -1.0</_>
     <_>15 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 1 -1.0</_>
     <_>15 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 2 -1.0</_>
     <_>12 7 2 1 2.0</_>
     <_>14 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 2 4 -1.0</_>
     <_>13 2 1 2 2.0</_>
     <_>14 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 13 4 1 -1.0</_>
     <_>13 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 2 10 -1.0</_>
     <_>18 4 1 5 2.0</_>
     <_>19 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 3 1 -1.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 4 -1.0</_>
     <_>19 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 4 8 -1.0</_>
     <_>10 5 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 4 8 -1.0</_>
     <_>10 14 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 5 -1.0</_>
     <_>1 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 5 1 2 -1.0</_>
     <_>19 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 15 2 2 -1.0</_>
     <_>16 15 1 1 2.0</_>
     <_>17 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 14 6 -1.0</_>
     <_>8 13 7 6 2.0</_>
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
     <_>1 5 10 4 -1.0</_>
     <_>6 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 5 -1.0</_>
     <_>7 0 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 4 -1.0</_>
     <_>5 12 1 2 2.0</_>
     <_>6 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 15 1 -1.0</_>
     <_>5 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 11 -1.0</_>
     <_>1 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 6 6 -1.0</_>
     <_>0 13 3 3 2.0</_>
     <_>3 16 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 8 -1.0</_>
     <_>4 1 4 4 2.0</_>
     <_>8 5 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
     <_>9 7 1 1 2.0</_>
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
     <_>7 6 1 8 -1.0</_>
     <_>7 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 1 4 -1.0</_>
     <_>6 15 1 2 2.0</_>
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
     <_>0 1 4 10 -1.0</_>
     <_>2 1 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 16 2 2 -1.0</_>
     <_>16 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 10 -1.0</_>
     <_>4 4 1 5 2.0</_>
     <_>5 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 17 16 1 -1.0</_>
     <_>9 17 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 6 4 -1.0</_>
     <_>2 3 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 4 -1.0</_>
     <_>0 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 4 -1.0</_>
     <_>16 0 2 2 2.0</_>
     <_>18 2 2 2 2.0</_>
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
