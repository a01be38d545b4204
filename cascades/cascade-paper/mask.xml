<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>14</height>
  <width>14</width>
  <stageParams>
   <maxWeakCount>79</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>20</stageNum>
  <stages>
   <_>
    <maxWeakCount>7</maxWeakCount>
    <stageThreshold>-1.3451447</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.1397675 0 -1 1 -0.098980114 -2 -3 2 -0.0008197698</internalNodes>
      <leafValues>-0.88505745 -0.27982163 0.84427583 -0.02745098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.05124089 0 -1 4 -0.0264038 -2 -3 5 0.13705027</internalNodes>
      <leafValues>-0.7489695 -0.16405143 -0.019414019 0.6039049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.0059798714 0 -1 7 -0.008885108 -2 -3 8 0.0029012347</internalNodes>
      <leafValues>0.059714407 -0.4741138 0.44530353 -0.20021221</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.061832715 0 -1 10 -0.58940625 -2 -3 11 0.050570667</internalNodes>
      <leafValues>-0.7383227 0.5325518 -0.4325558 0.13403127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.008197384 0 -1 13 0.0011227243 -2 -3 14 -0.019235678</internalNodes>
      <leafValues>0.42795515 -0.21931566 0.2817229 -0.30814752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 -0.00080682436 0 -1 16 0.012336472 -2 -3 17 -0.006471362</internalNodes>
      <leafValues>0.0428808 0.4158263 0.07163674 -0.37889034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0016385574 0 -1 19 0.0021134634 -2 -3 20 0.022541441</internalNodes>
      <leafValues>-0.36915222 0.04036805 0.2210026 -0.661588</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>14</maxWeakCount>
    <stageThreshold>-1.384986</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 0.16063231 0 -1 1 -0.030332442 -2 -3 21 -0.0027083084</internalNodes>
      <leafValues>-0.6060606 -0.050578035 0.73106545 -0.34710744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0010924696 0 -1 23 0.001030404 -2 -3 24 0.052436613</internalNodes>
      <leafValues>-0.24342796 0.4487617 -0.42602915 0.15954806</leafValues>
     </_>
     <_>
      <internalNodes>1 2 25 -0.07238759 0 -1 26 -0.30314094 -2 -3 27 -0.000115687595</internalNodes>
      <leafValues>-0.97027117 -0.50232196 0.25255248 -0.24143082</leafValues>
     </_>
     <_>
      <internalNodes>1 2 28 0.009543469 0 -1 29 0.24252102 -2 -3 30 0.11476116</internalNodes>
      <leafValues>-0.28012416 0.26068085 0.049459014 0.6475187</leafValues>
     </_>
     <_>
      <internalNodes>1 2 31 -0.1026073 0 -1 32 -0.09103662 -2 -3 33 -0.017236855</internalNodes>
      <leafValues>-0.09713977 0.7092144 0.19322427 -0.2074498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 34 0.005405683 0 -1 35 -0.1551972 -2 -3 36 -0.0014515577</internalNodes>
      <leafValues>-0.3425828 0.078904524 -0.23369066 0.2926068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 -0.00081464445 0 -1 38 0.001669932 -2 -3 39 -0.020035475</internalNodes>
      <leafValues>0.23862797 -0.3483733 0.12180465 -0.31279483</leafValues>
     </_>
     <_>
      <internalNodes>1 2 40 -0.074631244 0 -1 41 0.040923856 -2 -3 42 -0.027881894</internalNodes>
      <leafValues>-0.370536 0.07319068 -0.6393977 0.12835926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 43 -0.0026354974 0 -1 44 -0.013589593 -2 -3 45 0.04362598</internalNodes>
      <leafValues>-0.39353934 0.2009725 -0.26984054 0.27836105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 0.009331452 0 -1 47 -0.035133347 -2 -3 48 0.015635015</internalNodes>
      <leafValues>0.32947654 -0.02847753 -0.87587035 -0.14062107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 49 0.016339965 0 -1 50 -0.004363782 -2 -3 51 0.080446154</internalNodes>
      <leafValues>0.13460697 -0.23512991 -0.18312381 0.37875724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 52 -0.016680572 0 -1 53 0.0016157444 -2 -3 54 0.018556783</internalNodes>
      <leafValues>0.3411408 -0.19427043 -0.16392654 0.21298641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 55 -0.013814671 0 -1 56 -0.029689038 -2 -3 57 -0.0008502087</internalNodes>
      <leafValues>-0.6685877 0.2582695 0.11601894 -0.17713642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.00011719696 0 -1 59 0.0009311844 -2 -3 60 0.004757101</internalNodes>
      <leafValues>0.2377062 -0.1756712 -0.21496326 0.1693934</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>21</maxWeakCount>
    <stageThreshold>-1.3200423</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 61 0.10894577 0 -1 62 -0.060225215 -2 -3 63 -0.015192362</internalNodes>
      <leafValues>-0.6420567 -0.26997328 0.6755618 -0.08921438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 64 0.020108528 0 -1 65 -0.0033192574 -2 -3 66 0.09958349</internalNodes>
      <leafValues>0.11189345 -0.3297203 0.008169274 0.6526976</leafValues>
     </_>
     <_>
      <internalNodes>1 2 67 -0.117150515 0 -1 68 -0.27378318 -2 -3 69 0.0035511358</internalNodes>
      <leafValues>-0.921181 -0.3076983 0.15180488 -0.3429356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 70 0.0022286559 0 -1 71 0.0017579254 -2 -3 72 0.13683671</internalNodes>
      <leafValues>-0.4047909 -0.005151798 0.008997029 0.5167351</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 -0.0860517 0 -1 73 -0.020177767 -2 -3 74 -0.005962857</internalNodes>
      <leafValues>0.75409085 0.22164936 0.14194657 -0.27049217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 75 -0.0019382968 0 -1 76 -0.08010474 -2 -3 77 -0.0906962</internalNodes>
      <leafValues>-0.0528399 0.351058 -0.3566222 0.04998616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 14 -0.02003859 0 -1 78 0.08502976 -2 -3 79 -0.000979179</internalNodes>
      <leafValues>-0.096336305 0.52634746 0.087959394 -0.28045848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0037832484 0 -1 81 -0.007932372 -2 -3 82 0.009883602</internalNodes>
      <leafValues>-0.38162097 0.09628739 -0.65218955 -0.065990925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 -0.055397328 0 -1 84 0.0034256927 -2 -3 85 0.13200358</internalNodes>
      <leafValues>0.06177283 0.54882294 -0.25804403 0.07384461</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0026654508 0 -1 87 0.01974383 -2 -3 88 0.006299507</internalNodes>
      <leafValues>-0.23072906 0.21989371 0.2962746 -0.2025795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.06616366 0 -1 90 0.00027043058 -2 -3 91 -0.00021815496</internalNodes>
      <leafValues>0.6249375 -0.13405088 0.0856135 -0.19408055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0031250552 0 -1 93 0.12057609 -2 -3 94 0.028660018</internalNodes>
      <leafValues>-0.60323614 0.40595862 0.064186335 -0.5072125</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 -0.0968429 0 -1 96 -0.0066689197 -2 -3 97 -0.04288626</internalNodes>
      <leafValues>0.12777552 -0.70911574 -0.34132856 0.062454376</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.16830176 0 -1 99 -0.18373686 -2 -3 100 0.021095037</internalNodes>
      <leafValues>-1.0 1.0 0.032443088 -0.5337123</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.0050407397 0 -1 102 -0.09580397 -2 -3 103 -0.033150923</internalNodes>
      <leafValues>0.121279255 -0.24276303 -0.087614566 0.27626184</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.13483946 0 -1 105 0.0023005395 -2 -3 106 0.0027002299</internalNodes>
      <leafValues>-0.11402592 0.16109587 0.48415306 -0.34450832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.0010690427 0 -1 108 0.005268939 -2 -3 109 -0.0037582733</internalNodes>
      <leafValues>0.1742987 -0.15236074 0.0773412 -0.26047993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.0009809604 0 -1 111 -0.0043574413 -2 -3 112 0.0030082758</internalNodes>
      <leafValues>0.045661703 -0.27639002 0.20722085 -0.30034405</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 -0.044539303 0 -1 114 0.038368195 -2 -3 115 0.016506303</internalNodes>
      <leafValues>-0.21996708 0.42073143 -0.03408887 0.26557896</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0039777933 0 -1 117 -0.012163476 -2 -3 118 -0.0472414</internalNodes>
      <leafValues>0.37259847 0.006057995 0.03903014 -0.4510252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0009419565 0 -1 120 -0.0031596124 -2 -3 121 0.022716153</internalNodes>
      <leafValues>0.08064285 -0.1767449 0.2617045 -0.36982712</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>24</maxWeakCount>
    <stageThreshold>-1.2847668</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 122 0.10579688 0 -1 1 -0.03875798 -2 -3 123 -0.03721044</internalNodes>
      <leafValues>-0.5659551 -0.22611618 0.6130952 -0.06920635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0014399728 0 -1 124 0.022451181 -2 -3 125 0.09318562</internalNodes>
      <leafValues>-0.45729193 0.04618561 -0.041695893 0.5197458</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 -7.262153e-05 0 -1 127 0.004653567 -2 -3 128 -0.070169255</internalNodes>
      <leafValues>0.19315729 -0.46841216 -0.46004146 -0.053685132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 129 0.0039982945 0 -1 130 0.012056407 -2 -3 131 -0.00057575817</internalNodes>
      <leafValues>-0.29684797 0.09186724 0.3142417 -0.11889249</leafValues>
     </_>
     <_>
      <internalNodes>1 2 132 -0.056386225 0 -1 130 -0.0032115735 -2 -3 133 -0.0171226</internalNodes>
      <leafValues>0.6819858 0.002444579 0.15242058 -0.22540024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.085018024 0 -1 135 -0.028607905 -2 -3 136 -0.0033911988</internalNodes>
      <leafValues>-0.014845105 -0.41492495 0.25680342 -0.03095615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 0.28573674 0 -1 138 -0.010184142 -2 -3 139 0.09137493</internalNodes>
      <leafValues>0.13403603 -0.30083844 0.022276636 0.4775955</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.032764755 0 -1 141 -0.03764648 -2 -3 142 0.0047548087</internalNodes>
      <leafValues>-0.873595 0.37898925 -0.01260212 -0.43457246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 143 -0.0033816393 0 -1 53 0.0021294956 -2 -3 144 -0.0017635997</internalNodes>
      <leafValues>0.24862301 -0.3448938 0.10687588 -0.22424805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 0.0007493091 0 -1 146 -0.047340907 -2 -3 147 -0.010399194</internalNodes>
      <leafValues>-0.23423453 0.11359805 -0.35263774 0.1729887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 -0.0028180222 0 -1 149 0.0006011172 -2 -3 150 -0.0043515107</internalNodes>
      <leafValues>-0.14692003 0.28964272 0.05854061 -0.25049645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 -0.04900735 0 -1 152 -0.0014793889 -2 -3 153 -0.35644868</internalNodes>
      <leafValues>0.16286992 -0.8808053 -0.706559 0.037869286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.004202201 0 -1 155 -0.03238029 -2 -3 156 -0.004535469</internalNodes>
      <leafValues>0.081661895 -0.4244181 0.25814378 -0.14777622</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0036073169 0 -1 158 0.006305408 -2 -3 159 -0.02978971</internalNodes>
      <leafValues>-0.056191683 0.17863156 0.6693002 -0.5354773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 0.0027329642 0 -1 161 0.0071590384 -2 -3 162 0.013940251</internalNodes>
      <leafValues>-0.018820796 0.24616627 0.052267805 -0.33033887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 -0.012585392 0 -1 164 0.0028511519 -2 -3 60 0.0050789155</internalNodes>
      <leafValues>0.2976219 -0.26979074 -0.17758833 0.111402206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 165 0.06131863 0 -1 166 -0.0029538465 -2 -3 167 -0.12531401</internalNodes>
      <leafValues>0.04596754 -0.246483 -0.3695765 0.2883886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 -0.0031690993 0 -1 168 -0.0080862725 -2 -3 169 -0.30524322</internalNodes>
      <leafValues>0.008188989 -0.62628955 0.313652 -0.013161859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 0.005854019 0 -1 171 0.024398085 -2 -3 172 0.2944336</internalNodes>
      <leafValues>0.029934516 -0.6051694 -0.8623884 0.91702724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 0.00064234063 0 -1 174 0.0007198473 -2 -3 175 -0.076177664</internalNodes>
      <leafValues>-0.33415583 0.038415298 0.48091733 0.0362979</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.009887576 0 -1 177 -0.015148878 -2 -3 178 -0.060800966</internalNodes>
      <leafValues>0.27638155 -0.13188882 -0.5599628 0.1719997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 179 -0.0027981172 0 -1 180 -0.12563315 -2 -3 181 -0.009360181</internalNodes>
      <leafValues>-0.31188172 0.36577407 0.28119978 -0.011084601</leafValues>
     </_>
     <_>
      <internalNodes>1 2 182 0.011892717 0 -1 183 -0.021245528 -2 -3 184 -0.077112526</internalNodes>
      <leafValues>0.22960326 -0.026611395 0.79130924 -0.66197383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.005639551 0 -1 186 -0.17899317 -2 -3 187 -0.14465216</internalNodes>
      <leafValues>0.45708206 -0.8718834 -0.08535386 0.108503</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>35</maxWeakCount>
    <stageThreshold>-1.2366258</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 188 0.035060816 0 -1 189 0.04020857 -2 -3 133 -0.0073619406</internalNodes>
      <leafValues>-0.47217876 -0.10800882 0.49464223 -0.13453974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0019288089 0 -1 30 0.15754129 -2 -3 1 -0.07295075</internalNodes>
      <leafValues>0.038615167 0.58249015 -0.5613251 -0.055243444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.008366649 0 -1 191 0.004274491 -2 -3 192 0.019582305</internalNodes>
      <leafValues>0.31360522 -0.29092526 -0.25630945 0.11347945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 -0.08410017 0 -1 135 -0.03003084 -2 -3 194 0.00032796437</internalNodes>
      <leafValues>-0.007579528 -0.4206899 -0.07397825 0.25732893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 195 -0.052788638 0 -1 196 0.05514837 -2 -3 197 -0.15183884</internalNodes>
      <leafValues>-0.324854 0.4699446 0.3281372 -0.15199885</leafValues>
     </_>
     <_>
      <internalNodes>1 2 198 0.0007956525 0 -1 199 -0.015607846 -2 -3 200 0.00048798788</internalNodes>
      <leafValues>0.038478684 -0.29044414 0.24577859 -0.13523325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 -0.012934327 0 -1 202 -0.060260955 -2 -3 203 0.13195145</internalNodes>
      <leafValues>-0.61483604 -0.097511046 0.067049466 -0.43825644</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.12166132 0 -1 204 -0.0611721 -2 -3 205 -0.000646305</internalNodes>
      <leafValues>0.29844517 -0.79315674 0.1107679 -0.11119404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 206 0.26636356 0 -1 207 -0.010167727 -2 -3 208 -0.00058643124</internalNodes>
      <leafValues>0.23540415 -0.21196644 0.21387146 -0.1699699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.009191452 0 -1 210 0.009544567 -2 -3 211 -0.0051647946</internalNodes>
      <leafValues>-0.16485581 -0.7911048 0.2654779 -0.03420162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 212 -0.037589133 0 -1 213 -0.7729397 -2 -3 214 0.02649619</internalNodes>
      <leafValues>0.21709254 -0.42353052 0.05561752 -0.5696433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 215 -0.0023988092 0 -1 216 -0.0010313219 -2 -3 217 0.0014610869</internalNodes>
      <leafValues>0.2571733 -0.1126237 -0.20963228 0.04711938</leafValues>
     </_>
     <_>
      <internalNodes>1 2 218 -0.03881231 0 -1 219 0.010751469 -2 -3 220 -0.023238279</internalNodes>
      <leafValues>-0.6699628 0.11396511 -0.48752463 0.041695308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 0.0035063399 0 -1 222 -0.0034466363 -2 -3 223 0.0062988047</internalNodes>
      <leafValues>0.1296042 -0.14093177 0.21319911 -0.34140867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 4 -0.011534106 0 -1 181 -0.014332944 -2 -3 224 0.1506106</internalNodes>
      <leafValues>0.17250925 -0.16339414 0.17867321 -0.30825478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 225 -0.0035350847 0 -1 226 0.015800036 -2 -3 227 0.0022419922</internalNodes>
      <leafValues>-0.02342566 0.2464258 -0.8704727 -0.2812327</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0027647326 0 -1 200 -0.017874613 -2 -3 228 0.051646426</internalNodes>
      <leafValues>0.1668137 -0.46791226 -0.033505987 0.2192219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 -0.19161406 0 -1 120 0.0013311198 -2 -3 230 0.0002835659</internalNodes>
      <leafValues>0.0569379 0.55827993 0.021087987 -0.2233863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 231 -0.00682321 0 -1 232 -0.038474757 -2 -3 233 0.005056737</internalNodes>
      <leafValues>0.86245817 -0.81955254 -0.0350582 0.20526972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0062036766 0 -1 234 -0.0019296003 -2 -3 235 -0.005905287</internalNodes>
      <leafValues>0.2107821 -0.038897388 0.16754913 -0.9246775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 236 -0.0056623146 0 -1 237 0.4211278 -2 -3 238 -0.008399522</internalNodes>
      <leafValues>-0.094325826 0.18151909 0.24242483 -0.83598316</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0006359038 0 -1 240 -0.029425686 -2 -3 241 -0.004138492</internalNodes>
      <leafValues>0.30059555 -0.104192756 -0.25506875 0.21483576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 242 0.088314354 0 -1 243 0.011755373 -2 -3 244 -0.0014833577</internalNodes>
      <leafValues>-0.21814367 0.17290337 0.283826 -0.030329084</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.3839068 0 -1 246 -0.00011025464 -2 -3 247 0.0024382544</internalNodes>
      <leafValues>0.09842366 -0.1087594 -0.6988384 0.13643624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 248 -0.0001387795 0 -1 249 0.009701947 -2 -3 250 -0.0009395925</internalNodes>
      <leafValues>0.04713629 0.4145964 0.042941887 -0.23576836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 251 0.17677732 0 -1 252 -0.005035962 -2 -3 253 -0.10434712</internalNodes>
      <leafValues>0.11616153 -0.11012253 0.027390381 0.5039873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 254 -0.06089272 0 -1 255 -0.01629825 -2 -3 256 -0.21696478</internalNodes>
      <leafValues>-0.5588451 0.72968185 -0.5273595 0.036675807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.00012004272 0 -1 258 -0.008734432 -2 -3 259 0.01383819</internalNodes>
      <leafValues>0.058581345 -0.28523788 0.1254787 -0.1732523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 260 0.0357739 0 -1 261 7.977248e-05 -2 -3 262 -0.09258427</internalNodes>
      <leafValues>-0.16265163 0.05295866 -0.48322293 0.25216547</leafValues>
     </_>
     <_>
      <internalNodes>1 2 263 0.015643038 0 -1 264 -0.032035064 -2 -3 265 -0.0020445688</internalNodes>
      <leafValues>0.014154653 -0.32339147 0.23646833 -0.02720909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 0.009055252 0 -1 267 -0.0019213776 -2 -3 268 0.02888603</internalNodes>
      <leafValues>0.07795377 -0.14223962 0.24794336 -0.3106183</leafValues>
     </_>
     <_>
      <internalNodes>1 2 269 0.0023444276 0 -1 270 0.00086554926 -2 -3 271 0.06300537</internalNodes>
      <leafValues>-0.04409978 0.17176734 -0.3122359 0.15233247</leafValues>
     </_>
     <_>
      <internalNodes>1 2 272 0.011049039 0 -1 273 0.004930705 -2 -3 169 0.44331336</internalNodes>
      <leafValues>-0.037620608 0.21870294 -0.8565493 0.15703785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 -0.010337693 0 -1 275 0.0077921245 -2 -3 276 -0.017529879</internalNodes>
      <leafValues>0.16370964 -0.34707624 -0.50528896 -0.038113136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.2208808 0 -1 278 0.0035417583 -2 -3 279 0.0003040376</internalNodes>
      <leafValues>-0.08962186 0.119948134 0.007626729 0.5445612</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>39</maxWeakCount>
    <stageThreshold>-1.2150245</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 280 0.07669827 0 -1 281 -0.020101672 -2 -3 282 0.02682477</internalNodes>
      <leafValues>-0.097949885 -0.45335594 -0.12904833 0.4939192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 -0.0007041778 0 -1 284 0.0029304193 -2 -3 285 -0.002374862</internalNodes>
      <leafValues>-0.17419171 0.36164573 0.13520606 -0.35847977</leafValues>
     </_>
     <_>
      <internalNodes>1 2 286 0.0034705037 0 -1 287 -0.0203673 -2 -3 288 0.007596123</internalNodes>
      <leafValues>0.39393738 -0.052293964 -0.057661336 -0.53431267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 289 0.0014717991 0 -1 290 -0.14118783 -2 -3 28 0.00059501274</internalNodes>
      <leafValues>-0.43977648 -0.07990851 -0.19503967 0.24902867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 25 -0.044202313 0 -1 291 0.12069245 -2 -3 292 0.00057759474</internalNodes>
      <leafValues>-0.42442936 -0.07792712 0.18568833 -0.18165289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 293 -0.007295939 0 -1 294 0.05870565 -2 -3 295 -0.012096981</internalNodes>
      <leafValues>-0.19820623 0.29382187 0.14601113 -0.2319962</leafValues>
     </_>
     <_>
      <internalNodes>1 2 296 0.015784435 0 -1 297 -0.0011154283 -2 -3 298 -0.0025648586</internalNodes>
      <leafValues>0.07077793 -0.23633206 -0.28185996 0.23560366</leafValues>
     </_>
     <_>
      <internalNodes>1 2 299 0.023608226 0 -1 300 -0.007265769 -2 -3 176 0.0074847564</internalNodes>
      <leafValues>0.20116447 -0.030855758 -0.32785 -0.0077723493</leafValues>
     </_>
     <_>
      <internalNodes>1 2 301 -0.039014794 0 -1 302 -0.04360548 -2 -3 303 0.12105456</internalNodes>
      <leafValues>0.14154121 -0.71000797 -0.03949512 0.23307475</leafValues>
     </_>
     <_>
      <internalNodes>1 2 304 -0.046819955 0 -1 305 0.00010861542 -2 -3 306 0.13769543</internalNodes>
      <leafValues>0.021995137 0.45501897 -0.19561234 0.05368793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 0.020261709 0 -1 308 0.0272604 -2 -3 309 0.0011538519</internalNodes>
      <leafValues>-0.12336274 0.119174235 0.41147843 -0.16498086</leafValues>
     </_>
     <_>
      <internalNodes>1 2 310 -0.0010892681 0 -1 311 -7.276135e-05 -2 -3 312 0.0033462085</internalNodes>
      <leafValues>0.24125762 -0.048010822 -0.24269328 0.039219618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 313 -0.1669702 0 -1 314 -0.02931607 -2 -3 315 0.009160353</internalNodes>
      <leafValues>0.21188855 -0.12013748 0.19270214 -0.5945996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 316 -0.04110422 0 -1 317 -0.0008568078 -2 -3 318 -0.033588685</internalNodes>
      <leafValues>-0.21706256 -0.7936027 0.03955863 -0.5434066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 319 0.0014699386 0 -1 320 -0.041471414 -2 -3 321 -0.002155216</internalNodes>
      <leafValues>-0.20550406 0.101840824 -0.20746885 0.14242794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 322 -0.027291048 0 -1 323 -0.02757648 -2 -3 324 -0.011005772</internalNodes>
      <leafValues>-0.5689879 -0.11811601 0.20134708 -0.030472709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 0.06669024 0 -1 326 -0.00032456528 -2 -3 327 -0.22347707</internalNodes>
      <leafValues>0.14063144 -0.116302766 -0.30110914 0.17520532</leafValues>
     </_>
     <_>
      <internalNodes>1 2 328 -0.017701015 0 -1 329 -0.012434568 -2 -3 330 -0.0015190016</internalNodes>
      <leafValues>-0.6022008 -0.10306825 0.18447806 -0.03290554</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 0.006675208 0 -1 332 -0.22858436 -2 -3 333 -0.0051682517</internalNodes>
      <leafValues>-0.92664057 0.031324387 0.13239586 -0.5087124</leafValues>
     </_>
     <_>
      <internalNodes>1 2 334 -0.0027039675 0 -1 335 -0.0071492605 -2 -3 336 0.035652697</internalNodes>
      <leafValues>-0.24059716 0.15055461 -0.24624705 0.14125666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.00010597083 0 -1 133 -0.07719753 -2 -3 338 -0.0069219973</internalNodes>
      <leafValues>-0.6283339 0.08677646 -0.4123285 -0.04799793</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 -0.1182268 0 -1 340 -0.12356892 -2 -3 341 -0.03944853</internalNodes>
      <leafValues>-0.36022678 0.24237089 -0.38069052 -0.019138746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.010089035 0 -1 343 0.11862206 -2 -3 344 -0.00013188622</internalNodes>
      <leafValues>-0.113287374 0.3454041 0.2210133 -0.09678528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 0.016993789 0 -1 346 0.029757071 -2 -3 347 0.008839212</internalNodes>
      <leafValues>0.033250205 -0.4609496 -0.80444074 0.094943464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 348 0.0972511 0 -1 349 0.003902753 -2 -3 350 -0.04829461</internalNodes>
      <leafValues>0.041320913 -0.21534133 0.83810824 -0.7539696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.005438865 0 -1 119 0.0006742727 -2 -3 352 0.0027331011</internalNodes>
      <leafValues>-0.11396257 0.11704942 0.1860593 -0.40349856</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 -0.13733195 0 -1 119 -0.0004656333 -2 -3 354 -0.046040524</internalNodes>
      <leafValues>0.085462615 -0.104333565 0.4356624 0.0029964629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 355 -0.004401597 0 -1 356 -0.014471309 -2 -3 357 -0.0063405056</internalNodes>
      <leafValues>-0.0086050015 0.2442181 0.018938152 -0.66118044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 358 0.0036051788 0 -1 359 -0.00042825518 -2 -3 360 0.0037887665</internalNodes>
      <leafValues>0.031587303 -0.2291234 0.15419897 -0.47064382</leafValues>
     </_>
     <_>
      <internalNodes>1 2 361 0.24148878 0 -1 362 0.0032036507 -2 -3 363 0.06488311</internalNodes>
      <leafValues>0.04505082 -0.31232858 -0.47257856 0.38023937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 364 0.0026664352 0 -1 365 -0.0011940231 -2 -3 366 -0.0029565734</internalNodes>
      <leafValues>0.08681617 -0.12952076 0.4503258 0.011105893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 -0.0023166933 0 -1 368 -0.005390206 -2 -3 305 -0.0044888407</internalNodes>
      <leafValues>-0.09227005 0.3948029 0.070408575 -0.116731495</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.004342663 0 -1 370 -0.121009246 -2 -3 371 -0.058598027</internalNodes>
      <leafValues>0.31352285 -0.34574202 -0.353863 0.05410144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 -0.0024332046 0 -1 372 0.022716224 -2 -3 373 -0.013995531</internalNodes>
      <leafValues>-0.4145957 0.14162971 0.2130692 -0.01787953</leafValues>
     </_>
     <_>
      <internalNodes>1 2 374 0.016504627 0 -1 375 -0.006377293 -2 -3 376 0.05683458</internalNodes>
      <leafValues>0.21097288 -0.023211483 -0.67211413 0.779844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 377 0.056683853 0 -1 378 0.0047085164 -2 -3 379 -0.004683789</internalNodes>
      <leafValues>0.043006398 -0.20434132 0.9311722 -0.67433786</leafValues>
     </_>
     <_>
      <internalNodes>1 2 380 -0.001687347 0 -1 381 -0.002836375 -2 -3 382 -0.02450008</internalNodes>
      <leafValues>-0.03973218 -0.45659447 -0.41557598 0.061608076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0013435812 0 -1 384 0.00262352 -2 -3 385 -0.0011909406</internalNodes>
      <leafValues>-0.1864419 0.09958561 0.31541038 -0.0028109653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.027874824 0 -1 387 0.00092308794 -2 -3 388 0.034234703</internalNodes>
      <leafValues>0.007871087 0.37113497 -0.271642 0.00712516</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>44</maxWeakCount>
    <stageThreshold>-1.1974036</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 389 0.14944108 0 -1 390 0.034633823 -2 -3 71 0.0017804301</internalNodes>
      <leafValues>-0.41698655 -0.050615594 -0.109375 0.5763098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 391 -0.024819385 0 -1 392 -0.019103654 -2 -3 65 -0.00415117</internalNodes>
      <leafValues>0.45236236 -0.2960809 0.046674002 -0.27907598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.022048563 0 -1 394 0.060231887 -2 -3 73 0.022229444</internalNodes>
      <leafValues>-0.35988405 0.15614273 -0.039460365 0.34628442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 0.0012658982 0 -1 396 -0.0006145518 -2 -3 397 -0.00204616</internalNodes>
      <leafValues>-0.04697676 -0.36619204 0.24382155 -0.10722178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.00061728957 0 -1 37 -0.0018338838 -2 -3 399 -0.025969582</internalNodes>
      <leafValues>0.19754137 -0.08802234 0.10859937 -0.316029</leafValues>
     </_>
     <_>
      <internalNodes>1 2 400 -0.024852112 0 -1 401 -0.012581448 -2 -3 293 -0.0068994453</internalNodes>
      <leafValues>-0.13266873 -0.60760015 0.23438138 -0.0602892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 -0.011745293 0 -1 403 0.123199075 -2 -3 226 0.014949182</internalNodes>
      <leafValues>0.020446835 0.42468536 -0.1441503 0.1605831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.032517754 0 -1 329 -0.022144273 -2 -3 404 0.011059966</internalNodes>
      <leafValues>-0.38427287 0.32371438 -0.12453764 0.09753007</leafValues>
     </_>
     <_>
      <internalNodes>1 2 53 0.0014613555 0 -1 405 -0.03909777 -2 -3 406 -0.019054689</internalNodes>
      <leafValues>-0.026808724 0.2320181 -0.67281616 -0.13233814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 -0.054259576 0 -1 228 -0.0012639656 -2 -3 408 0.042523965</internalNodes>
      <leafValues>0.4382105 -0.11003225 -0.1973566 0.051546205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 -0.012362076 0 -1 410 -0.02573591 -2 -3 45 -0.0042212987</internalNodes>
      <leafValues>0.23194635 -0.40172508 0.1338164 -0.10519765</leafValues>
     </_>
     <_>
      <internalNodes>1 2 411 -0.041233346 0 -1 412 0.040947903 -2 -3 278 0.0037632345</internalNodes>
      <leafValues>-0.56653875 0.27316874 -0.04194141 0.18579751</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.12635738 0 -1 414 -0.027109247 -2 -3 415 -0.00015678341</internalNodes>
      <leafValues>0.23158573 -0.5223955 0.096031114 -0.13149911</leafValues>
     </_>
     <_>
      <internalNodes>1 2 416 -0.013583049 0 -1 171 0.026415389 -2 -3 417 0.005791018</internalNodes>
      <leafValues>-0.021314379 -0.7040634 0.014008828 0.5832698</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.001639416 0 -1 92 -0.0036798997 -2 -3 418 0.006994835</internalNodes>
      <leafValues>-0.4770099 0.053784087 -0.40365228 0.101903304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 0.0019699782 0 -1 420 -0.008748616 -2 -3 421 0.0022939607</internalNodes>
      <leafValues>0.24649361 -0.14833663 0.1352525 -0.27247924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 422 -0.042624183 0 -1 423 0.03723421 -2 -3 424 -0.0045498717</internalNodes>
      <leafValues>-0.84733117 0.8300519 0.15408894 -0.044560574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 0.014617167 0 -1 425 0.00434554 -2 -3 426 -0.4156561</internalNodes>
      <leafValues>-0.08436262 0.098847054 0.4409838 -0.9041777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 136 0.00847844 0 -1 427 -0.015094401 -2 -3 428 -0.00014141657</internalNodes>
      <leafValues>-0.08960614 0.13080351 0.4280224 -0.0787485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.0005344652 0 -1 430 0.0046461816 -2 -3 431 0.0006496661</internalNodes>
      <leafValues>0.113708906 -0.35451096 -0.31834924 -0.0012834826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 221 -0.0018992084 0 -1 432 0.00027880695 -2 -3 58 -0.00051656604</internalNodes>
      <leafValues>0.29262948 -0.07084272 0.11241238 -0.15003023</leafValues>
     </_>
     <_>
      <internalNodes>1 2 433 0.004373611 0 -1 434 -9.4297684e-05 -2 -3 435 0.0025772036</internalNodes>
      <leafValues>0.04689551 -0.18212189 0.22528233 -0.18207088</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.008946784 0 -1 437 -0.14587173 -2 -3 148 0.0038209655</internalNodes>
      <leafValues>0.82116127 -0.7962924 -0.04301903 0.15051994</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 -0.48994836 0 -1 439 0.014989455 -2 -3 440 0.00015740117</internalNodes>
      <leafValues>0.85166407 -0.8352369 -0.097485565 0.07667985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 -0.00072971534 0 -1 442 0.0038400297 -2 -3 270 -0.0022823515</internalNodes>
      <leafValues>-0.024239115 0.22458963 0.18818454 -0.13874634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 443 0.021434573 0 -1 444 -0.101643115 -2 -3 445 0.2084471</internalNodes>
      <leafValues>-0.5806365 0.02762247 -0.69643986 0.1976884</leafValues>
     </_>
     <_>
      <internalNodes>1 2 13 0.0016645989 0 -1 446 -0.0012426629 -2 -3 368 -0.0012406975</internalNodes>
      <leafValues>0.15217642 -0.053662796 -0.46043357 0.005660916</leafValues>
     </_>
     <_>
      <internalNodes>1 2 447 0.051768176 0 -1 448 0.0032979639 -2 -3 449 -0.019284021</internalNodes>
      <leafValues>-0.024456719 0.18967295 0.20008157 -0.40160036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 450 0.031470597 0 -1 451 0.002745755 -2 -3 452 -0.00806808</internalNodes>
      <leafValues>-0.115319 0.062458817 1.0 -0.9054385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 50 -0.0059929774 0 -1 365 -0.0015630075 -2 -3 453 0.08702</internalNodes>
      <leafValues>0.51295227 0.0930169 -0.22576477 0.018814903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 0.0024048062 0 -1 455 0.0028072386 -2 -3 456 -0.0025204192</internalNodes>
      <leafValues>-0.20425399 0.12199313 -0.56117433 0.1601649</leafValues>
     </_>
     <_>
      <internalNodes>1 2 457 -0.09697371 0 -1 458 0.032670513 -2 -3 459 0.03290935</internalNodes>
      <leafValues>-0.77562094 0.026171403 0.03185746 -0.46166563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 -0.0024158936 0 -1 461 -0.0054285415 -2 -3 462 -0.00034633113</internalNodes>
      <leafValues>-0.25353378 0.2538862 0.08407439 -0.10940386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 -0.0009338794 0 -1 311 0.00046840846 -2 -3 464 -0.017822277</internalNodes>
      <leafValues>0.15588193 -0.110520735 -0.14941737 0.13888337</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 -0.0018774336 0 -1 466 0.005599845 -2 -3 467 0.0143964365</internalNodes>
      <leafValues>-0.34048897 0.21025278 0.060391277 -0.3262178</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.79301023 0 -1 105 0.0010424557 -2 -3 464 -0.0049800845</internalNodes>
      <leafValues>-0.04603234 0.13209504 -0.5699147 0.7999696</leafValues>
     </_>
     <_>
      <internalNodes>1 2 314 0.020211894 0 -1 469 -0.016468024 -2 -3 470 -0.00013600674</internalNodes>
      <leafValues>-0.12019187 0.1122958 -0.11681672 0.26404873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 -0.028454497 0 -1 472 -0.011381535 -2 -3 473 -0.026771957</internalNodes>
      <leafValues>-0.59898674 0.44277924 0.38669828 -0.037963435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 474 0.011226661 0 -1 475 0.002703664 -2 -3 476 0.072746776</internalNodes>
      <leafValues>0.030803377 -0.8784905 -0.46336892 0.35145363</leafValues>
     </_>
     <_>
      <internalNodes>1 2 477 -0.011470931 0 -1 478 -0.00084893545 -2 -3 479 -0.008871392</internalNodes>
      <leafValues>-0.1325376 0.31166837 -0.4110057 -0.019093232</leafValues>
     </_>
     <_>
      <internalNodes>1 2 480 -0.15205964 0 -1 481 -0.22197428 -2 -3 482 0.023704022</internalNodes>
      <leafValues>0.9199941 -0.74151266 -0.022819746 0.21130294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 483 -0.0035030763 0 -1 484 -0.026210932 -2 -3 485 0.004678198</internalNodes>
      <leafValues>-0.23668152 0.31668767 -0.08355021 0.12402144</leafValues>
     </_>
     <_>
      <internalNodes>1 2 246 -0.00019903498 0 -1 486 -0.0020733718 -2 -3 487 -0.01490107</internalNodes>
      <leafValues>-0.19956778 0.10679664 -0.15467568 0.2688468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 488 -0.034202028 0 -1 489 0.049395002 -2 -3 490 -0.00092388224</internalNodes>
      <leafValues>-0.6185778 0.30208325 0.1360395 -0.044726983</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>50</maxWeakCount>
    <stageThreshold>-1.1305562</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 491 0.12728539 0 -1 492 -0.012964633 -2 -3 390 0.021780968</internalNodes>
      <leafValues>-0.18760757 -0.4842857 -0.13529168 0.45506305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 493 -0.07056655 0 -1 320 -0.07012051 -2 -3 494 -0.0039927745</internalNodes>
      <leafValues>-0.034719385 0.41751513 0.060092777 -0.31075266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.17102522 0 -1 496 0.003978949 -2 -3 497 -0.0055871084</internalNodes>
      <leafValues>-0.19900765 0.07065178 0.65799147 0.0351523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 498 -0.12748367 0 -1 499 0.0077782213 -2 -3 500 -0.010494022</internalNodes>
      <leafValues>-0.38720977 -0.008557526 0.20897867 -0.060455974</leafValues>
     </_>
     <_>
      <internalNodes>1 2 501 0.0019144795 0 -1 79 -0.0017087313 -2 -3 502 0.1374591</internalNodes>
      <leafValues>0.2003634 -0.07263926 -0.27900237 0.24888396</leafValues>
     </_>
     <_>
      <internalNodes>1 2 503 -0.06934653 0 -1 504 0.015220982 -2 -3 505 0.005138685</internalNodes>
      <leafValues>0.057576213 0.60820353 -0.17081764 0.11387821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 506 0.001968808 0 -1 507 0.03061385 -2 -3 201 0.0027409433</internalNodes>
      <leafValues>-0.068993025 -0.56540483 0.16279866 -0.36798632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 508 -0.0088910945 0 -1 509 -0.019783013 -2 -3 510 0.017823156</internalNodes>
      <leafValues>0.028149072 -0.33745012 0.06377833 -0.53013515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 402 0.027267702 0 -1 511 -0.0023092641 -2 -3 512 -0.0056599746</internalNodes>
      <leafValues>0.08686761 -0.10957352 -0.5553217 0.36564642</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.058634713 0 -1 513 -0.33857203 -2 -3 514 0.0064339973</internalNodes>
      <leafValues>-1.0 -0.0920832 0.13978463 -0.184134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 515 0.0022018834 0 -1 84 -0.003968389 -2 -3 516 0.07059486</internalNodes>
      <leafValues>0.19084571 -0.029969487 -0.40555277 0.40685093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 517 0.11141835 0 -1 105 0.0021546513 -2 -3 518 -0.0061659142</internalNodes>
      <leafValues>-0.035629183 0.17147705 0.495893 -0.36927003</leafValues>
     </_>
     <_>
      <internalNodes>1 2 519 0.0359005 0 -1 158 0.0066843275 -2 -3 399 -0.001038576</internalNodes>
      <leafValues>-0.062354494 0.15885867 0.21035199 -0.4695012</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.002253933 0 -1 520 -0.073880225 -2 -3 521 0.08685091</internalNodes>
      <leafValues>-0.28436336 0.035946857 -0.8793171 0.57294637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.001366181 0 -1 264 0.045740012 -2 -3 523 0.014620429</internalNodes>
      <leafValues>-0.07759157 0.19960225 -0.0364503 -0.38082185</leafValues>
     </_>
     <_>
      <internalNodes>1 2 399 -0.025016949 0 -1 387 0.002387702 -2 -3 524 0.024421453</internalNodes>
      <leafValues>0.044247214 0.43152314 -0.12024532 0.110167414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 525 0.00036851445 0 -1 526 0.008881584 -2 -3 527 -0.042800866</internalNodes>
      <leafValues>0.07234699 -0.3664489 -0.4407127 -0.0390264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 528 0.25497922 0 -1 529 0.026849946 -2 -3 530 0.0200894</internalNodes>
      <leafValues>0.0002388025 -0.37109226 0.57513887 -0.5289543</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 0.00036300463 0 -1 531 0.00096759904 -2 -3 532 -0.0018377651</internalNodes>
      <leafValues>-0.31290233 0.034417614 0.20714481 -0.0054188147</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.003225312 0 -1 534 0.03825103 -2 -3 535 0.0042213486</internalNodes>
      <leafValues>0.013323036 0.34078574 -0.1349436 0.13382299</leafValues>
     </_>
     <_>
      <internalNodes>1 2 536 -0.018564656 0 -1 537 -0.22175258 -2 -3 538 0.010908805</internalNodes>
      <leafValues>-0.7876513 0.27168098 -0.00087231514 -0.2758752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 539 -0.031359136 0 -1 540 -0.008591058 -2 -3 541 -3.8350292e-05</internalNodes>
      <leafValues>-0.068428405 -0.820686 0.1076847 -0.06259659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 542 -0.027192295 0 -1 543 0.000100419056 -2 -3 544 -0.012425544</internalNodes>
      <leafValues>-0.6148522 -0.072713815 -0.13842167 0.06275386</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.46087593 0 -1 546 -0.00351344 -2 -3 547 0.001554698</internalNodes>
      <leafValues>0.05080764 -0.16123645 0.0017192758 0.39784548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 -0.013347829 0 -1 399 0.07966435 -2 -3 548 0.000492714</internalNodes>
      <leafValues>-0.36208227 0.31682336 -0.055214886 0.12765667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 549 0.01464659 0 -1 550 -7.9261445e-05 -2 -3 551 -0.036676534</internalNodes>
      <leafValues>0.07356969 -0.0980772 0.023540718 -0.6810015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 552 -0.0004595554 0 -1 553 -0.001391195 -2 -3 470 -0.00043958006</internalNodes>
      <leafValues>-0.23494756 0.15997621 0.041851804 -0.19941325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 554 0.00066787656 0 -1 555 0.039913822 -2 -3 556 0.05829777</internalNodes>
      <leafValues>-0.15775163 0.056420647 0.058384113 0.568031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 557 -0.044694014 0 -1 558 -0.0011639702 -2 -3 559 0.0006282699</internalNodes>
      <leafValues>0.07727329 -0.10966911 0.06784782 0.47074062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 560 -0.07378203 0 -1 561 -0.005348691 -2 -3 562 -0.00066252967</internalNodes>
      <leafValues>0.11831826 -0.764271 0.1443954 -0.035533424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0009916213 0 -1 564 0.00089941634 -2 -3 565 0.0033336622</internalNodes>
      <leafValues>0.14718293 -0.11146327 -0.14804164 0.07411295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.003930485 0 -1 566 -0.011641233 -2 -3 567 0.050481193</internalNodes>
      <leafValues>0.25380582 -0.010294007 -0.54113 0.72976816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 0.007780496 0 -1 569 0.0017310122 -2 -3 570 -0.030074688</internalNodes>
      <leafValues>-0.03727344 0.13533233 0.6841833 -0.52285457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 -0.0023110756 0 -1 571 0.0032916048 -2 -3 572 0.04620778</internalNodes>
      <leafValues>-0.31599522 0.0021211149 0.07563227 -0.19324167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 573 -0.31895792 0 -1 574 -0.40796584 -2 -3 51 0.10098469</internalNodes>
      <leafValues>-1.0 0.68567693 -0.123468764 0.04274141</leafValues>
     </_>
     <_>
      <internalNodes>1 2 575 -0.000109207 0 -1 38 0.001200238 -2 -3 576 -0.058876347</internalNodes>
      <leafValues>0.14272386 -0.19358118 -0.22853464 0.03281423</leafValues>
     </_>
     <_>
      <internalNodes>1 2 577 -0.006217464 0 -1 148 -0.0049995137 -2 -3 578 0.0016944674</internalNodes>
      <leafValues>0.32912275 0.016540147 -0.21890363 0.04574306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 335 -0.0032492415 0 -1 579 -0.014167914 -2 -3 580 -0.009399192</internalNodes>
      <leafValues>0.3124553 -0.18884124 0.3237547 0.012883413</leafValues>
     </_>
     <_>
      <internalNodes>1 2 460 0.002071873 0 -1 581 0.00040843384 -2 -3 582 0.0015288618</internalNodes>
      <leafValues>-0.100806 0.081044555 0.30243975 -0.075517625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 583 -0.0032587429 0 -1 584 0.008655969 -2 -3 365 -0.0009274082</internalNodes>
      <leafValues>-0.028433917 0.16853587 0.115502484 -0.69712794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 585 -0.087764874 0 -1 583 -0.0045548803 -2 -3 586 0.002481971</internalNodes>
      <leafValues>-0.019183764 -0.6026776 0.43150705 -0.055355433</leafValues>
     </_>
     <_>
      <internalNodes>1 2 587 -0.004159965 0 -1 588 -0.0030169506 -2 -3 589 0.0043798536</internalNodes>
      <leafValues>0.22790757 -0.018933719 -0.6835365 0.6384807</leafValues>
     </_>
     <_>
      <internalNodes>1 2 590 -0.028200997 0 -1 591 0.012492698 -2 -3 592 -0.0013904227</internalNodes>
      <leafValues>-0.86426634 0.47310665 -0.16385925 0.039929014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 593 -0.0068600196 0 -1 594 0.008551979 -2 -3 595 -0.059961736</internalNodes>
      <leafValues>0.02544867 0.3855322 -0.5592028 -0.027660724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 596 -0.07654525 0 -1 597 -0.0047209333 -2 -3 592 0.0060089296</internalNodes>
      <leafValues>0.28149956 -0.3589097 0.038937725 -0.5895954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 598 -0.00093971996 0 -1 599 -0.0042936467 -2 -3 600 -9.361302e-05</internalNodes>
      <leafValues>-0.5074454 0.12718499 0.028116962 -0.19010632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 601 9.390831e-05 0 -1 601 -9.486156e-05 -2 -3 602 -0.002605382</internalNodes>
      <leafValues>-0.038087856 -0.4960983 0.16008063 -0.08736794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 603 0.012480008 0 -1 604 -0.0021375462 -2 -3 605 -0.107381396</internalNodes>
      <leafValues>-0.25296605 0.010474278 -0.45989388 0.1442004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 606 -0.0143222045 0 -1 607 0.1006691 -2 -3 608 -0.004209674</internalNodes>
      <leafValues>0.58209 -0.3483331 0.074122086 -0.0857713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 -0.0003316595 0 -1 609 0.0738997 -2 -3 610 0.34530783</internalNodes>
      <leafValues>0.1458154 -0.2989799 -0.024632799 -0.38959637</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>52</maxWeakCount>
    <stageThreshold>-1.1310245</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 611 0.03362812 0 -1 226 -0.02073739 -2 -3 104 -0.07806125</internalNodes>
      <leafValues>-0.08361204 -0.42987978 0.43707713 -0.11556604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0019433704 0 -1 1 -0.029615285 -2 -3 612 -0.0023734393</internalNodes>
      <leafValues>-0.35825035 0.0362745 0.3230417 -0.23954369</leafValues>
     </_>
     <_>
      <internalNodes>1 2 613 0.06858009 0 -1 614 -0.002512639 -2 -3 615 -0.01574761</internalNodes>
      <leafValues>0.061567567 -0.22796297 0.4544479 -0.2939132</leafValues>
     </_>
     <_>
      <internalNodes>1 2 616 -0.0010596911 0 -1 617 -0.0014733741 -2 -3 135 -0.014082702</internalNodes>
      <leafValues>-0.034149256 -0.35149446 0.21886462 -0.054823663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 618 -0.054385208 0 -1 619 0.085985795 -2 -3 620 -0.0064729964</internalNodes>
      <leafValues>-0.3566449 0.32148427 0.19912155 -0.07658665</leafValues>
     </_>
     <_>
      <internalNodes>1 2 621 0.0010748513 0 -1 201 0.0036772776 -2 -3 622 -0.12684032</internalNodes>
      <leafValues>0.10263368 -0.37002435 -0.21177453 0.29430723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 623 -0.021382581 0 -1 624 -0.1265629 -2 -3 625 -0.028344512</internalNodes>
      <leafValues>-0.8767427 -0.23142727 0.45456806 0.010876872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 626 0.28916514 0 -1 627 -0.0011526154 -2 -3 130 0.010776704</internalNodes>
      <leafValues>0.03157277 -0.16311498 -0.00861257 0.5404295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 198 0.00035140564 0 -1 628 0.0002844549 -2 -3 629 -0.004251443</internalNodes>
      <leafValues>-0.21339074 0.0680371 0.25153998 -0.005089346</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 0.00925491 0 -1 630 0.013237983 -2 -3 631 -0.11798333</internalNodes>
      <leafValues>0.041937333 -0.5300331 0.14393353 -0.5057016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 632 -0.017593 0 -1 633 0.015315472 -2 -3 451 0.0025765756</internalNodes>
      <leafValues>0.34932053 -0.6727323 -0.23776773 0.03605304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 634 -0.0024002325 0 -1 635 -0.008186491 -2 -3 636 -0.011238035</internalNodes>
      <leafValues>-0.2757201 0.13279 -0.33553705 0.0061637126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.0026837648 0 -1 638 -0.0014463032 -2 -3 639 0.0045612967</internalNodes>
      <leafValues>-0.107475586 0.2473367 -0.120054804 0.17548364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 640 0.00052863616 0 -1 641 -0.01140052 -2 -3 642 0.055978894</internalNodes>
      <leafValues>0.1757954 -0.07631461 -0.2577748 0.14269926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 643 -0.017578077 0 -1 383 0.007379091 -2 -3 644 0.057444505</internalNodes>
      <leafValues>0.3724167 -0.78278875 -0.17467359 0.03192859</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 -0.0003157134 0 -1 148 0.0044473317 -2 -3 646 -0.0017557743</internalNodes>
      <leafValues>0.0055865664 0.24171208 0.115930796 -0.18497647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 647 -0.008580181 0 -1 648 -0.004479518 -2 -3 649 0.014163302</internalNodes>
      <leafValues>0.36829072 -0.0961396 -0.11979524 0.09341728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 650 -0.2774133 0 -1 651 0.0050440854 -2 -3 652 -0.0074066855</internalNodes>
      <leafValues>0.26759705 -0.44329983 -0.40931252 -0.004486272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 653 -0.0036841577 0 -1 338 0.00492893 -2 -3 654 -0.009983353</internalNodes>
      <leafValues>-0.11069545 -0.66676325 0.19663711 -0.01996426</leafValues>
     </_>
     <_>
      <internalNodes>1 2 655 0.01183641 0 -1 656 0.07657069 -2 -3 657 0.1940217</internalNodes>
      <leafValues>-0.10973583 0.22720993 -0.049185865 0.25686198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 658 0.031164486 0 -1 659 -0.16776751 -2 -3 529 0.008292306</internalNodes>
      <leafValues>-0.11012139 0.06832706 0.31091285 -0.19770542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.00063060166 0 -1 660 0.004283131 -2 -3 661 -0.04233492</internalNodes>
      <leafValues>0.11702657 -0.7428178 0.4156815 -0.11099813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 351 0.0038981396 0 -1 662 -0.0012920694 -2 -3 662 0.00044640002</internalNodes>
      <leafValues>0.099875756 -0.12892713 -0.043205403 0.22464788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 663 0.0015583672 0 -1 664 -0.010120631 -2 -3 665 -0.0660689</internalNodes>
      <leafValues>0.17329285 -0.024368858 0.61302924 -0.24483074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 0.10932731 0 -1 667 0.01653015 -2 -3 668 -0.037941776</internalNodes>
      <leafValues>0.030597635 -0.3880738 0.60388356 -0.64207137</leafValues>
     </_>
     <_>
      <internalNodes>1 2 669 0.053211562 0 -1 670 -0.007067671 -2 -3 671 0.00078399526</internalNodes>
      <leafValues>0.094139114 -0.20682509 -0.03339174 0.2208092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 672 -0.00040203845 0 -1 673 -0.00011425595 -2 -3 611 0.03293208</internalNodes>
      <leafValues>0.14017412 -0.072635 0.019008288 -0.3050286</leafValues>
     </_>
     <_>
      <internalNodes>1 2 674 0.075542584 0 -1 675 0.0342903 -2 -3 676 0.052869983</internalNodes>
      <leafValues>-0.0338324 -0.33965728 0.029906793 0.3550085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 677 0.0169232 0 -1 678 0.0008717019 -2 -3 679 -0.075206615</internalNodes>
      <leafValues>-0.11684479 0.058217894 -0.4665683 0.3570499</leafValues>
     </_>
     <_>
      <internalNodes>1 2 680 0.20484233 0 -1 681 -0.022508841 -2 -3 682 0.024905492</internalNodes>
      <leafValues>-0.8086687 -0.02437356 0.4069338 0.01889863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.012256434 0 -1 231 0.002147701 -2 -3 684 -0.018707521</internalNodes>
      <leafValues>0.01600291 -0.23523822 -0.399809 0.473948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 -0.0018439639 0 -1 285 -0.0071789585 -2 -3 686 -0.027674008</internalNodes>
      <leafValues>0.20017973 -0.025241453 0.5112895 -0.7221685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 687 0.0046240753 0 -1 688 0.0063312054 -2 -3 56 -0.0040106024</internalNodes>
      <leafValues>-0.10619466 0.18384562 0.28917468 -0.012323075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 -0.02126696 0 -1 689 0.011135889 -2 -3 690 -0.05714801</internalNodes>
      <leafValues>0.30686104 -0.51898324 0.14913808 -0.0689666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 486 0.006992768 0 -1 691 0.025746077 -2 -3 692 -0.083080545</internalNodes>
      <leafValues>0.023646802 -0.54215413 0.030228058 -0.7887122</leafValues>
     </_>
     <_>
      <internalNodes>1 2 693 0.06756031 0 -1 694 0.015157709 -2 -3 695 -0.003948242</internalNodes>
      <leafValues>0.034659673 -0.45813468 -0.30621132 0.69446945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 58 -0.00027323852 0 -1 369 -0.0045122597 -2 -3 696 0.00016660236</internalNodes>
      <leafValues>-0.32218033 0.13510112 -0.1542066 0.051135596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 515 -7.689961e-05 0 -1 697 0.009371273 -2 -3 698 -0.0051926025</internalNodes>
      <leafValues>0.068015695 -0.6100146 0.053809077 -0.20597422</leafValues>
     </_>
     <_>
      <internalNodes>1 2 699 -0.0050252536 0 -1 700 -0.0028535868 -2 -3 198 0.008544363</internalNodes>
      <leafValues>-0.39246342 0.18402056 -0.026263949 -0.47532746</leafValues>
     </_>
     <_>
      <internalNodes>1 2 701 0.006447101 0 -1 702 -0.07483858 -2 -3 703 -0.07960343</internalNodes>
      <leafValues>-0.42573208 0.031787213 0.55035067 -0.41145635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 704 0.016416393 0 -1 588 -0.005183173 -2 -3 705 0.03509759</internalNodes>
      <leafValues>0.27878886 -0.010694259 -0.6946674 0.8761594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 706 -0.008681979 0 -1 707 0.018438121 -2 -3 708 0.016186107</internalNodes>
      <leafValues>-0.48514748 0.7628434 -0.027131943 0.1405419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 709 -0.016952164 0 -1 710 -0.010020281 -2 -3 400 -0.00088451285</internalNodes>
      <leafValues>0.825973 -0.9576709 0.010442759 -0.8116425</leafValues>
     </_>
     <_>
      <internalNodes>1 2 711 0.43210185 0 -1 712 0.002770925 -2 -3 713 0.03327047</internalNodes>
      <leafValues>-0.09341632 0.05602438 -0.8191639 0.7820862</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 -0.0033370007 0 -1 714 -0.00012439815 -2 -3 715 -0.005616279</internalNodes>
      <leafValues>0.026001243 0.45275402 -0.7234413 -0.014435715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 716 -0.33351296 0 -1 717 0.0009610215 -2 -3 718 -0.008717944</internalNodes>
      <leafValues>0.7321195 -0.1696489 -0.38539064 0.003632151</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 -0.0007945072 0 -1 720 -0.035699677 -2 -3 721 -0.0022795075</internalNodes>
      <leafValues>-0.033776432 0.21638392 0.08605559 -0.12916213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 660 -0.008295 0 -1 722 0.26208013 -2 -3 723 -0.0027587896</internalNodes>
      <leafValues>-0.7575993 0.73186517 0.019686872 -0.4793705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 545 -0.45217085 0 -1 724 -0.043582827 -2 -3 725 0.087396815</internalNodes>
      <leafValues>-0.1112892 0.06182441 0.19797583 -0.61970484</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.009408236 0 -1 727 -0.0001593952 -2 -3 728 0.0005552594</internalNodes>
      <leafValues>0.07673596 -0.13475534 -0.11312523 0.41053706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 729 0.006314773 0 -1 730 0.00083018636 -2 -3 731 -0.001621383</internalNodes>
      <leafValues>-0.029244311 0.13479747 0.14160381 -0.39663455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 581 0.004483153 0 -1 732 -0.004396369 -2 -3 733 -0.26638782</internalNodes>
      <leafValues>-0.22926202 0.006825866 0.5055394 -0.24539877</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>48</maxWeakCount>
    <stageThreshold>-1.0756061</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 734 -0.021927375 0 -1 735 0.2298085 -2 -3 23 0.008309226</internalNodes>
      <leafValues>-0.11651299 0.47524753 -0.3633479 0.054956343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 736 0.022626638 0 -1 228 0.035198934 -2 -3 298 0.00020488116</internalNodes>
      <leafValues>-0.24862951 0.04600608 -0.18808357 0.34286836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.029893216 0 -1 737 -0.012159597 -2 -3 738 -0.015448673</internalNodes>
      <leafValues>-0.011296104 -0.3279228 0.3004866 -0.042971894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 126 0.00012955412 0 -1 739 -8.4229396e-05 -2 -3 740 -0.0016745431</internalNodes>
      <leafValues>0.1897914 -0.13079771 -0.114447825 -0.4014505</leafValues>
     </_>
     <_>
      <internalNodes>1 2 741 0.0039775646 0 -1 742 0.010630688 -2 -3 743 0.004371383</internalNodes>
      <leafValues>-0.20366526 0.16872762 0.19374634 -0.15243448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.011756659 0 -1 744 0.1173494 -2 -3 745 0.0074884277</internalNodes>
      <leafValues>-0.058427516 0.30972096 -0.1778634 0.1455957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.14928454 0 -1 746 0.013411177 -2 -3 747 0.0009981676</internalNodes>
      <leafValues>-0.7584965 0.21812251 -0.09483034 0.10607848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 748 0.00050709496 0 -1 749 0.0006165602 -2 -3 38 0.0016557567</internalNodes>
      <leafValues>-0.20745209 0.050492503 0.13878328 -0.3427836</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 0.0015543136 0 -1 751 -0.17292102 -2 -3 752 -0.004094932</internalNodes>
      <leafValues>-0.19382495 0.15202916 -0.20500526 0.14210111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 753 -0.00023211102 0 -1 754 -0.07789442 -2 -3 755 -5.0849725e-05</internalNodes>
      <leafValues>-0.26722735 0.13549747 0.07309687 -0.21778443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.0035043408 0 -1 757 -0.014061451 -2 -3 758 0.018515587</internalNodes>
      <leafValues>-0.15703915 0.06290118 -0.59951866 0.5400209</leafValues>
     </_>
     <_>
      <internalNodes>1 2 759 -0.17099032 0 -1 760 -0.016891744 -2 -3 761 0.015545182</internalNodes>
      <leafValues>1.0 -0.7698202 0.051146537 -0.16404894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 762 0.057218995 0 -1 763 -0.004855803 -2 -3 764 0.0014912521</internalNodes>
      <leafValues>0.18041399 -0.036757868 -0.720228 0.01938387</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 -0.0030759906 0 -1 765 0.00734647 -2 -3 148 -0.0067697894</internalNodes>
      <leafValues>-0.6615888 -0.029745582 0.20164149 -0.02374651</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 0.0027135508 0 -1 766 0.00043865194 -2 -3 767 0.0016005283</internalNodes>
      <leafValues>-0.18224978 0.08320292 0.25109294 -0.2561172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 768 -0.0141751245 0 -1 769 -0.00077040354 -2 -3 770 0.000938356</internalNodes>
      <leafValues>0.021324344 -0.671133 0.06324736 -0.18299267</leafValues>
     </_>
     <_>
      <internalNodes>1 2 771 -0.007255737 0 -1 105 -0.0024283496 -2 -3 772 0.028010333</internalNodes>
      <leafValues>0.3749669 -0.025007699 -0.021950074 -0.40970573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 -0.023161586 0 -1 774 -0.010262534 -2 -3 775 0.19406901</internalNodes>
      <leafValues>-0.8758557 0.32278234 -0.036898695 0.5409893</leafValues>
     </_>
     <_>
      <internalNodes>1 2 776 7.452487e-05 0 -1 777 -0.022591777 -2 -3 778 0.07126034</internalNodes>
      <leafValues>0.04824423 -0.26529193 -0.07915244 0.16881736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 779 -0.076768965 0 -1 432 -0.0061852955 -2 -3 780 -0.011026535</internalNodes>
      <leafValues>0.13092753 -0.15982413 -0.3063292 0.12222167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 781 -0.0004818343 0 -1 58 -0.0006078367 -2 -3 782 0.004439861</internalNodes>
      <leafValues>0.21416162 -0.02485223 -0.15020835 0.12175371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0018564307 0 -1 783 0.0444504 -2 -3 784 -0.1279923</internalNodes>
      <leafValues>-0.37068337 0.24757478 -0.44701397 0.046551827</leafValues>
     </_>
     <_>
      <internalNodes>1 2 785 -0.00045082188 0 -1 786 -0.094726205 -2 -3 787 0.005394683</internalNodes>
      <leafValues>-0.16623154 0.09631537 -0.02367697 -0.326703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 788 -0.015502856 0 -1 789 -0.0051336503 -2 -3 790 0.042787228</internalNodes>
      <leafValues>-0.25754607 0.3209169 -0.21669787 0.017166812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 791 -0.00010278574 0 -1 792 -0.011371462 -2 -3 793 -0.13737062</internalNodes>
      <leafValues>0.0949317 -0.4977342 -0.1622681 0.2286453</leafValues>
     </_>
     <_>
      <internalNodes>1 2 794 -0.004145054 0 -1 795 -0.0037427829 -2 -3 796 -0.00021920634</internalNodes>
      <leafValues>-0.46929666 0.1634595 0.047886886 -0.16691159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 797 -0.053859614 0 -1 798 0.005065894 -2 -3 799 -0.002102363</internalNodes>
      <leafValues>-0.15251163 0.03954921 0.26115632 -0.09645325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 800 -0.008877948 0 -1 801 0.042299077 -2 -3 239 0.000704593</internalNodes>
      <leafValues>0.20441 -0.46423346 -0.029712059 0.14737271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 763 0.0046251193 0 -1 462 -0.0007861892 -2 -3 802 0.028638795</internalNodes>
      <leafValues>0.08652266 -0.085731134 0.22579639 -0.6914881</leafValues>
     </_>
     <_>
      <internalNodes>1 2 803 -0.017988674 0 -1 804 0.053510286 -2 -3 805 -0.035114676</internalNodes>
      <leafValues>-0.6363058 0.77955693 -0.47054756 0.023599548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 806 -0.056443058 0 -1 807 0.07664549 -2 -3 808 0.039994493</internalNodes>
      <leafValues>-0.69959486 0.311586 0.02161619 -0.45965198</leafValues>
     </_>
     <_>
      <internalNodes>1 2 176 0.021525066 0 -1 809 -0.30497187 -2 -3 810 -0.0072628157</internalNodes>
      <leafValues>0.57688946 -0.06306861 -0.40960005 0.18551205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 0.0031141175 0 -1 811 -0.00068692735 -2 -3 20 0.0029470506</internalNodes>
      <leafValues>0.036730047 -0.16616333 0.3604454 -0.15142488</leafValues>
     </_>
     <_>
      <internalNodes>1 2 812 0.026044693 0 -1 813 0.015624446 -2 -3 814 -0.0005690624</internalNodes>
      <leafValues>-0.00508548 -0.30553815 -0.26003385 0.26843965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 815 -0.34452045 0 -1 816 -0.10227637 -2 -3 817 -0.0047470303</internalNodes>
      <leafValues>1.0 -1.0 0.13096067 -0.036411673</leafValues>
     </_>
     <_>
      <internalNodes>1 2 818 0.00049933366 0 -1 819 0.00071488996 -2 -3 739 -0.0033120755</internalNodes>
      <leafValues>-0.19459292 0.05225802 -0.19881876 0.1449858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 -0.1003893 0 -1 820 -0.0039815716 -2 -3 821 0.028359076</internalNodes>
      <leafValues>0.270733 -0.349975 -0.07907127 0.08796502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 822 -0.021728136 0 -1 823 -0.05610117 -2 -3 824 -0.00096205715</internalNodes>
      <leafValues>0.13410385 -0.07047434 0.4506209 -0.0023722877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 825 0.006994186 0 -1 826 0.06239836 -2 -3 827 0.0026839708</internalNodes>
      <leafValues>0.032880045 -0.24938585 -0.70155233 0.7994255</leafValues>
     </_>
     <_>
      <internalNodes>1 2 828 -0.0019114824 0 -1 829 0.017235493 -2 -3 830 -0.08423175</internalNodes>
      <leafValues>-0.08042694 0.13115238 0.20233077 -0.22187755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 831 -0.032158963 0 -1 832 0.028754508 -2 -3 833 -0.0011608517</internalNodes>
      <leafValues>0.024473483 -0.55649745 -0.008724614 -0.6075304</leafValues>
     </_>
     <_>
      <internalNodes>1 2 834 0.02457855 0 -1 383 0.0022043718 -2 -3 835 -0.015504958</internalNodes>
      <leafValues>-0.11209427 0.044559147 0.31681943 -0.46252298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 836 0.115813404 0 -1 837 0.010411825 -2 -3 838 0.019847207</internalNodes>
      <leafValues>-0.00047063356 -0.66745526 0.8056275 -0.52142036</leafValues>
     </_>
     <_>
      <internalNodes>1 2 839 0.0069681285 0 -1 840 0.3558451 -2 -3 841 0.008843491</internalNodes>
      <leafValues>0.0041910256 0.47288772 -0.7062984 0.059457764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 842 -0.0020297738 0 -1 843 -0.0031312422 -2 -3 477 0.002897474</internalNodes>
      <leafValues>-0.108599745 0.13469419 -0.19175039 0.05812048</leafValues>
     </_>
     <_>
      <internalNodes>1 2 844 -0.018356923 0 -1 845 -0.03031021 -2 -3 846 -0.01715864</internalNodes>
      <leafValues>0.20464553 -0.18344735 -0.77331775 0.06509739</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.009029864 0 -1 847 -0.30375087 -2 -3 848 -0.03871644</internalNodes>
      <leafValues>-0.609937 -0.026598033 -0.6803184 0.21391098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 849 -0.025062412 0 -1 850 0.017029937 -2 -3 851 -0.055973645</internalNodes>
      <leafValues>-0.0016568704 -0.5567434 -0.6301187 0.67006725</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>57</maxWeakCount>
    <stageThreshold>-1.0711608</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 852 -0.025877077 0 -1 853 0.13668403 -2 -3 854 0.052108012</internalNodes>
      <leafValues>-0.12617871 0.45110086 -0.3770254 -0.024332345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.003498408 0 -1 855 0.0014361215 -2 -3 856 -0.059878692</internalNodes>
      <leafValues>-0.27374867 0.32495475 -0.3244379 0.00083097984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 495 0.17297973 0 -1 1 -0.028918128 -2 -3 857 0.0051415497</internalNodes>
      <leafValues>-0.15356418 0.09984132 -0.006238439 0.50704557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 37 -0.0014396515 0 -1 409 -0.0010584873 -2 -3 858 0.0028586485</internalNodes>
      <leafValues>-0.12744935 0.19096339 -0.24079089 0.029010126</leafValues>
     </_>
     <_>
      <internalNodes>1 2 859 -0.007406864 0 -1 860 0.15263611 -2 -3 861 0.006559895</internalNodes>
      <leafValues>-0.20612936 0.21521935 -0.18616556 0.11663259</leafValues>
     </_>
     <_>
      <internalNodes>1 2 862 -0.008493517 0 -1 863 -0.017590689 -2 -3 864 -0.03096988</internalNodes>
      <leafValues>0.32342517 0.016795265 0.16579811 -0.18505651</leafValues>
     </_>
     <_>
      <internalNodes>1 2 865 -0.0002318864 0 -1 866 -0.06316519 -2 -3 867 -0.058627732</internalNodes>
      <leafValues>-0.46337444 0.09807342 -0.4895159 -0.10402789</leafValues>
     </_>
     <_>
      <internalNodes>1 2 681 -0.00043565658 0 -1 868 -0.00084810506 -2 -3 869 -0.11001713</internalNodes>
      <leafValues>-0.15534873 0.14150456 -0.2571382 0.076660305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 41 -0.06127788 0 -1 870 -0.0012838307 -2 -3 871 0.0013640621</internalNodes>
      <leafValues>-0.24041444 0.40120637 -0.121081084 0.074170984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 872 -0.22042294 0 -1 873 -0.010899026 -2 -3 874 0.021465419</internalNodes>
      <leafValues>0.39121556 -0.65977883 -0.03396069 0.17589767</leafValues>
     </_>
     <_>
      <internalNodes>1 2 875 -0.03535089 0 -1 876 -0.051768754 -2 -3 877 8.6897126e-05</internalNodes>
      <leafValues>0.35262352 -0.5774691 -0.093544975 0.08662534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 878 -0.005758341 0 -1 879 -0.08421677 -2 -3 880 -0.15881222</internalNodes>
      <leafValues>-0.7553648 0.59406644 -0.5129076 0.02270659</leafValues>
     </_>
     <_>
      <internalNodes>1 2 881 0.0066017094 0 -1 882 0.0032941508 -2 -3 883 -0.0028098822</internalNodes>
      <leafValues>-0.03892369 0.13899934 -0.6032613 -0.06801865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 884 -0.012476159 0 -1 885 -0.11381445 -2 -3 886 0.0014897394</internalNodes>
      <leafValues>0.23130313 -0.60364765 -0.1321882 0.06432237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 887 -0.0005922057 0 -1 888 0.00041668507 -2 -3 889 0.0006399705</internalNodes>
      <leafValues>-0.113310255 0.13571768 -0.22715527 0.06492726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 -0.013454275 0 -1 890 -0.0026386364 -2 -3 360 0.004175141</internalNodes>
      <leafValues>0.5616645 0.025151309 -0.0065502664 -0.44741866</leafValues>
     </_>
     <_>
      <internalNodes>1 2 891 0.015737817 0 -1 629 -0.0073778057 -2 -3 892 -0.009265769</internalNodes>
      <leafValues>0.11120043 -0.096416466 0.3274342 -0.029508956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 -0.0013214608 0 -1 742 0.00953108 -2 -3 893 -0.00663375</internalNodes>
      <leafValues>-0.39320418 0.08900979 -0.42209727 0.049918875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 894 0.01893853 0 -1 895 0.0059907935 -2 -3 896 0.17075074</internalNodes>
      <leafValues>-0.035307862 0.15961428 -0.7387904 0.6420246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.0020697361 0 -1 246 0.0017069 -2 -3 782 0.002517163</internalNodes>
      <leafValues>0.16423227 -0.34112674 -0.14182743 0.08487954</leafValues>
     </_>
     <_>
      <internalNodes>1 2 387 -0.025791217 0 -1 897 0.005382399 -2 -3 105 0.002682731</internalNodes>
      <leafValues>-0.6094443 -0.030858273 -0.029207537 0.16933127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.00089609745 0 -1 27 0.0031670341 -2 -3 756 4.6872792e-05</internalNodes>
      <leafValues>0.07417723 -0.21028776 -0.40465534 0.0025804972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0008537669 0 -1 899 0.0003746964 -2 -3 470 0.00020817225</internalNodes>
      <leafValues>0.18263389 -0.102720566 -0.22773984 0.06815854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 900 0.00089307 0 -1 901 0.26056617 -2 -3 154 0.0020665247</internalNodes>
      <leafValues>-0.03357066 -0.44433546 -0.13068704 0.15805367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 902 0.00030716803 0 -1 903 -0.06250659 -2 -3 904 0.057033066</internalNodes>
      <leafValues>-0.22339869 0.015452392 0.12227511 -0.26011288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 352 -7.780992e-05 0 -1 905 -0.0028904818 -2 -3 906 -0.017349131</internalNodes>
      <leafValues>0.2134667 -0.012188725 -0.35183644 -0.03186821</leafValues>
     </_>
     <_>
      <internalNodes>1 2 584 0.008659743 0 -1 273 -0.0017063346 -2 -3 907 0.0024509826</internalNodes>
      <leafValues>0.09574788 -0.15181337 -0.13052036 0.29392934</leafValues>
     </_>
     <_>
      <internalNodes>1 2 908 0.043852337 0 -1 909 0.02244737 -2 -3 910 0.003922168</internalNodes>
      <leafValues>0.057989676 -0.24528453 -0.40383866 -0.027333887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 911 -0.008373338 0 -1 912 0.022735987 -2 -3 913 -0.047647394</internalNodes>
      <leafValues>0.050605297 0.43547803 -0.28193808 -0.011190768</leafValues>
     </_>
     <_>
      <internalNodes>1 2 914 -0.039578598 0 -1 915 -0.011111899 -2 -3 916 0.008697201</internalNodes>
      <leafValues>-0.38178384 -0.029615024 0.042148575 -0.6430429</leafValues>
     </_>
     <_>
      <internalNodes>1 2 917 0.019515526 0 -1 259 0.013790246 -2 -3 918 -0.048455574</internalNodes>
      <leafValues>0.0118500395 -0.24320152 0.8574817 -0.8309889</leafValues>
     </_>
     <_>
      <internalNodes>1 2 919 -0.006944306 0 -1 920 0.019508276 -2 -3 921 0.09615204</internalNodes>
      <leafValues>-0.7578202 0.38253444 0.021480147 -0.4697112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 922 -0.0009262245 0 -1 923 -3.8350292e-05 -2 -3 924 0.0016466021</internalNodes>
      <leafValues>0.119689465 -0.16245288 -0.1932591 0.0397815</leafValues>
     </_>
     <_>
      <internalNodes>1 2 492 0.02155459 0 -1 925 -0.0043463088 -2 -3 926 0.023383263</internalNodes>
      <leafValues>0.030278005 -0.1937747 0.048175804 0.44545582</leafValues>
     </_>
     <_>
      <internalNodes>1 2 927 -0.04779519 0 -1 928 0.0397935 -2 -3 929 -0.00080410985</internalNodes>
      <leafValues>-0.050868478 0.3417537 -0.18443486 0.25777072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 171 0.023087714 0 -1 930 0.0017171684 -2 -3 931 0.014884755</internalNodes>
      <leafValues>-0.09602639 0.057070296 -0.7612129 0.08942494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 932 -0.020677164 0 -1 933 0.0011860763 -2 -3 782 -0.0006475975</internalNodes>
      <leafValues>-0.035209622 0.36251488 0.062427483 -0.1050946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 934 -0.0045139957 0 -1 935 0.03006938 -2 -3 450 0.023672631</internalNodes>
      <leafValues>-0.09271064 -0.6046747 0.033810075 -0.42590317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 936 -0.0020918385 0 -1 937 0.049493954 -2 -3 938 -0.00012287553</internalNodes>
      <leafValues>-0.10911827 0.16386949 0.02798678 -0.19069703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 939 -0.1948477 0 -1 940 0.31431246 -2 -3 941 -0.0058283797</internalNodes>
      <leafValues>-0.017839465 -0.34467426 -0.6819195 0.19672947</leafValues>
     </_>
     <_>
      <internalNodes>1 2 942 0.0115990415 0 -1 485 0.0038537113 -2 -3 592 0.0029819882</internalNodes>
      <leafValues>-0.105662726 0.065794274 0.1839807 -0.46688432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.003672123 0 -1 944 -0.022189625 -2 -3 945 -0.00023022803</internalNodes>
      <leafValues>-0.18976052 0.0369824 0.028621692 -0.66066486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 946 0.004801259 0 -1 947 0.008841612 -2 -3 948 -0.024749927</internalNodes>
      <leafValues>0.04745659 -0.4392408 0.2910787 -0.22939788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 949 -0.1381332 0 -1 950 0.0042427126 -2 -3 951 0.269507</internalNodes>
      <leafValues>0.758327 -0.3463002 -0.037757374 0.17370419</leafValues>
     </_>
     <_>
      <internalNodes>1 2 952 0.0009886465 0 -1 283 -9.5643874e-05 -2 -3 953 -0.015190756</internalNodes>
      <leafValues>0.022323536 -0.17545958 -0.34634465 0.17050664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 337 -0.00019463243 0 -1 954 0.042566903 -2 -3 955 -0.46169266</internalNodes>
      <leafValues>-0.021471776 0.17184822 -0.71338004 -0.06540981</leafValues>
     </_>
     <_>
      <internalNodes>1 2 956 0.016737942 0 -1 957 -0.0047862446 -2 -3 958 -0.019916423</internalNodes>
      <leafValues>-0.2515434 0.074572176 -0.0071674874 -0.30753404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 419 -0.0037708217 0 -1 959 -0.004187663 -2 -3 960 -0.019772451</internalNodes>
      <leafValues>-0.03491932 0.49549687 -0.25393558 0.0019246028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 961 -0.008808523 0 -1 962 0.028996732 -2 -3 963 0.0024338984</internalNodes>
      <leafValues>0.05111186 0.55103236 -0.17078383 0.049935777</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.00039388123 0 -1 119 0.0007458763 -2 -3 933 0.013675302</internalNodes>
      <leafValues>-0.10873831 0.123863086 0.024455193 0.29857194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 965 0.0094799055 0 -1 966 -0.02015185 -2 -3 967 0.047728326</internalNodes>
      <leafValues>-0.10752078 0.055930864 -0.49049377 0.5370041</leafValues>
     </_>
     <_>
      <internalNodes>1 2 708 -0.054301493 0 -1 968 0.0041226563 -2 -3 969 -0.2816488</internalNodes>
      <leafValues>0.8654765 -1.0 -0.8373682 -0.0021304253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 970 0.02898318 0 -1 748 0.010359129 -2 -3 333 0.014443086</internalNodes>
      <leafValues>0.014442936 -0.71629864 -0.80709356 0.611196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 971 0.008651627 0 -1 972 -0.004767355 -2 -3 101 -0.013795316</internalNodes>
      <leafValues>0.32110867 -0.010455342 0.534908 -0.73534805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 479 0.009032381 0 -1 973 0.010098167 -2 -3 599 0.0008726808</internalNodes>
      <leafValues>0.07328553 -0.10581893 -0.46189034 -0.035681404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 0.00045540388 0 -1 974 -0.10551526 -2 -3 975 -0.0016671258</internalNodes>
      <leafValues>-0.11176169 0.189465 -0.06609673 0.16726996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 270 -0.0005717657 0 -1 976 -0.006645319 -2 -3 977 -0.0011507208</internalNodes>
      <leafValues>-0.16493385 0.23549508 0.053210314 -0.16848867</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>61</maxWeakCount>
    <stageThreshold>-1.1036439</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 978 0.008004494 0 -1 979 -0.026506485 -2 -3 71 0.001342966</internalNodes>
      <leafValues>-0.10385064 -0.39869988 -0.18022905 0.32333902</leafValues>
     </_>
     <_>
      <internalNodes>1 2 980 0.07877123 0 -1 402 -0.008489532 -2 -3 981 -0.018833462</internalNodes>
      <leafValues>0.07506744 -0.23565009 0.40717527 -0.12705266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 982 -0.0047468483 0 -1 420 0.009663672 -2 -3 983 -0.009991551</internalNodes>
      <leafValues>-0.03515963 0.32179874 0.24100006 -0.20629236</leafValues>
     </_>
     <_>
      <internalNodes>1 2 943 -0.019027004 0 -1 984 -0.013022214 -2 -3 985 -0.051657926</internalNodes>
      <leafValues>0.09168674 -0.27256867 0.29563236 -0.010536817</leafValues>
     </_>
     <_>
      <internalNodes>1 2 645 -0.0002814579 0 -1 986 -0.007322568 -2 -3 987 -0.0067574726</internalNodes>
      <leafValues>0.19533944 -0.07370283 -0.46675354 -0.07706598</leafValues>
     </_>
     <_>
      <internalNodes>1 2 988 -0.021189908 0 -1 228 -0.022871234 -2 -3 770 0.00050169544</internalNodes>
      <leafValues>0.53237253 0.0075532426 0.014044536 -0.26716897</leafValues>
     </_>
     <_>
      <internalNodes>1 2 409 -0.011372279 0 -1 989 -0.0009825509 -2 -3 217 0.00067014113</internalNodes>
      <leafValues>-0.4624123 -0.07377242 -0.08714012 0.10976712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 307 -0.022158802 0 -1 990 0.14638475 -2 -3 991 0.025085913</internalNodes>
      <leafValues>-0.12717992 0.34193498 -0.026775572 -0.41121903</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 -0.025053296 0 -1 992 -0.0009132911 -2 -3 993 -0.03815867</internalNodes>
      <leafValues>-0.066622645 0.56178224 -0.11977732 0.07023516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 0.0048527867 0 -1 727 -0.00013212679 -2 -3 995 0.0010968132</internalNodes>
      <leafValues>0.037952993 -0.1413009 -0.2134821 0.29167733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 996 -0.06255913 0 -1 997 -0.05673817 -2 -3 998 0.12927157</internalNodes>
      <leafValues>-0.5698186 0.4215033 -0.022168659 0.19675116</leafValues>
     </_>
     <_>
      <internalNodes>1 2 999 -0.009959923 0 -1 1000 0.010488419 -2 -3 1001 0.0066555403</internalNodes>
      <leafValues>-0.3092954 0.07366445 0.07176944 -0.15128401</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1002 -0.00023170048 0 -1 300 -0.009478675 -2 -3 1003 0.01874603</internalNodes>
      <leafValues>0.16004191 -0.02953564 -0.27722353 0.123046905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.026931047 0 -1 1004 0.0019047436 -2 -3 553 -0.0002624548</internalNodes>
      <leafValues>-0.00439781 -0.28957328 0.40958264 -0.0035125196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1005 -0.00075713126 0 -1 1006 -0.015367496 -2 -3 1007 0.0014351341</internalNodes>
      <leafValues>-0.030021606 0.20202993 -0.16738564 0.090616465</leafValues>
     </_>
     <_>
      <internalNodes>1 2 627 -0.024008363 0 -1 1008 -0.021893462 -2 -3 662 0.0020696858</internalNodes>
      <leafValues>0.739172 -0.49793646 -0.021171652 0.19646399</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1009 -0.037871495 0 -1 1010 -0.0010837659 -2 -3 1011 0.0017810097</internalNodes>
      <leafValues>0.064619966 -0.115776666 0.26908115 -0.51841784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 261 7.9437115e-05 0 -1 1012 7.536135e-05 -2 -3 1013 -7.795163e-05</internalNodes>
      <leafValues>-0.19978835 0.03016816 0.18170087 -0.14275733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1014 -0.02179597 0 -1 84 0.010641746 -2 -3 198 0.0003798713</internalNodes>
      <leafValues>-0.28881475 0.10775595 -0.06872217 0.121161625</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1015 -0.00010509958 0 -1 525 0.0048015667 -2 -3 755 0.11448197</internalNodes>
      <leafValues>0.09710907 -0.36385342 -0.14899875 0.18125723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1016 0.37843317 0 -1 1017 0.08641264 -2 -3 1018 -0.008053932</internalNodes>
      <leafValues>0.021412231 -0.71687967 -0.7924352 -0.12919264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1019 0.0010736372 0 -1 1020 8.0099984e-05 -2 -3 1021 -0.04038105</internalNodes>
      <leafValues>-0.054155357 0.11854199 -0.26046732 0.13704799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1022 -0.047589637 0 -1 1023 0.003150546 -2 -3 1024 0.04030377</internalNodes>
      <leafValues>-0.3719217 0.19801953 0.031333916 -0.5119277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 -0.0046633454 0 -1 1025 0.00038967023 -2 -3 1026 -0.0017740766</internalNodes>
      <leafValues>-0.14284794 0.2701247 0.047530152 -0.1649939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1027 0.002180025 0 -1 1028 -0.01732175 -2 -3 1029 -0.11207427</internalNodes>
      <leafValues>-0.2027297 0.07497514 0.014576742 0.27343455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.0012091391 0 -1 972 -0.000486676 -2 -3 107 0.0016236098</internalNodes>
      <leafValues>0.05992446 -0.13271299 0.1901629 -0.1444345</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0036476539 0 -1 1030 -0.020287981 -2 -3 1031 -0.0022518178</internalNodes>
      <leafValues>0.17762177 -0.53974056 0.13963698 -0.029864408</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1032 -0.00055278867 0 -1 1033 0.0034594815 -2 -3 1034 0.043332193</internalNodes>
      <leafValues>-0.0072825886 0.24227479 -0.03118907 -0.47750926</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1035 0.017287314 0 -1 310 -0.001152657 -2 -3 1036 0.030874342</internalNodes>
      <leafValues>0.112376414 -0.049224474 -0.0077096806 -0.55485404</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1037 0.057639256 0 -1 1038 -0.017496303 -2 -3 1039 -0.044624142</internalNodes>
      <leafValues>0.08475092 -0.119771324 -0.26336968 0.16479377</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1040 -0.053187538 0 -1 38 -0.00010214465 -2 -3 1041 -0.03691499</internalNodes>
      <leafValues>0.039736543 -0.12400056 0.71751934 0.0029297092</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1042 -0.16440028 0 -1 1043 -0.053267404 -2 -3 1044 0.002003137</internalNodes>
      <leafValues>0.30943453 -0.7046064 -0.022877336 0.16160932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 566 -0.007886976 0 -1 1045 0.04447542 -2 -3 460 0.0008015187</internalNodes>
      <leafValues>0.291823 -0.19304489 -0.07655677 0.09618812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1046 -0.0034251711 0 -1 1047 -0.0024037622 -2 -3 112 0.0039698137</internalNodes>
      <leafValues>0.07354532 -0.51924384 0.03541777 -0.30696076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 -0.008342916 0 -1 1048 -0.04481152 -2 -3 1049 0.081328064</internalNodes>
      <leafValues>-0.13552652 0.3075593 -0.019276777 -0.61115134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1050 -0.0069167563 0 -1 1051 0.04206466 -2 -3 1052 -0.0007306278</internalNodes>
      <leafValues>-0.24840501 0.17131504 0.109749906 -0.058371603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1053 -0.013813827 0 -1 1054 0.007168453 -2 -3 1055 9.005509e-05</internalNodes>
      <leafValues>0.12008658 -0.47955683 -0.16920193 0.028364068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0029032277 0 -1 46 0.0057098395 -2 -3 48 0.012655431</internalNodes>
      <leafValues>0.04047691 -0.3756698 -0.60082936 -0.058057323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1056 -0.013946136 0 -1 1057 -0.1474858 -2 -3 697 -0.0052860025</internalNodes>
      <leafValues>-0.66816515 0.14680737 -0.5577513 -0.029363235</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 -0.007255547 0 -1 341 0.03790401 -2 -3 1058 0.0031575626</internalNodes>
      <leafValues>0.27361512 -0.11140995 -0.080771424 0.10813641</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1023 -0.007576405 0 -1 1059 0.0064318907 -2 -3 554 0.011618027</internalNodes>
      <leafValues>-0.17396359 -0.804202 0.020894079 -0.806797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1060 -0.00051819335 0 -1 1061 0.0022871105 -2 -3 1062 0.031142544</internalNodes>
      <leafValues>-0.09481075 0.11703065 -0.009534381 -0.27829176</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1063 -0.017282031 0 -1 1064 0.09589771 -2 -3 1065 -0.13844498</internalNodes>
      <leafValues>0.34085643 -0.95342654 -0.51660585 -0.0070876833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 454 0.0014912415 0 -1 1066 -0.008101042 -2 -3 1067 -0.004272842</internalNodes>
      <leafValues>0.14849156 -0.116563596 -0.21799603 0.149294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1068 0.0048116194 0 -1 1069 -0.010317119 -2 -3 1070 0.002747303</internalNodes>
      <leafValues>0.31445947 -0.09386316 -0.05543394 0.20645937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 130 -0.0024307994 0 -1 1071 -0.008875801 -2 -3 387 -0.0029299892</internalNodes>
      <leafValues>-0.09884896 0.20697513 0.043723457 -0.22329539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1072 -0.00012545529 0 -1 1073 0.013260543 -2 -3 1074 -0.021008816</internalNodes>
      <leafValues>0.09043229 -0.40404004 -0.32119024 -0.04098855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.0009741798 0 -1 1075 0.0028491544 -2 -3 1076 0.0023677545</internalNodes>
      <leafValues>-0.139328 0.19696347 -0.17223088 0.05616689</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1077 -0.017900884 0 -1 1078 0.17210165 -2 -3 263 0.009788958</internalNodes>
      <leafValues>-0.588951 0.4093655 -0.10610656 0.05993365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 -0.0032224474 0 -1 419 0.0010054886 -2 -3 1080 -0.0015161741</internalNodes>
      <leafValues>0.021791203 0.38822985 0.013861455 -0.20087487</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1081 -0.0010235189 0 -1 1082 -0.0029370799 -2 -3 1083 -0.06173206</internalNodes>
      <leafValues>-7.112436e-05 0.30562437 -0.09686854 0.12736201</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1084 0.014348773 0 -1 1085 -0.16546935 -2 -3 1086 0.012513557</internalNodes>
      <leafValues>-0.69032663 0.08968112 -0.18544684 0.1129022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1087 -0.03480044 0 -1 1088 -0.043501556 -2 -3 1089 -0.17045578</internalNodes>
      <leafValues>-0.27170196 0.06386982 0.052624628 -0.4691136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1090 -0.008730579 0 -1 1091 -0.00496222 -2 -3 1092 0.2644343</internalNodes>
      <leafValues>0.08219923 -0.44110364 0.029565 -0.41043353</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 -0.011915693 0 -1 796 0.00022969098 -2 -3 1093 -0.0047857715</internalNodes>
      <leafValues>-0.26181644 0.2646346 -0.4370561 -0.017340587</leafValues>
     </_>
     <_>
      <internalNodes>1 2 465 -0.005717197 0 -1 1094 -0.046449486 -2 -3 1095 0.01406509</internalNodes>
      <leafValues>0.7319936 -0.72098416 -0.003835872 0.41777724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 0.00043009827 0 -1 777 -0.071160614 -2 -3 185 -0.0018283273</internalNodes>
      <leafValues>0.11141334 -0.15391615 -0.18382287 0.095485516</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1097 -0.07754308 0 -1 1098 -0.0040140525 -2 -3 1099 -0.00453498</internalNodes>
      <leafValues>0.06885722 -0.34421867 0.19042006 -0.009795129</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1100 0.009259675 0 -1 1101 -0.04960921 -2 -3 1102 0.43747792</internalNodes>
      <leafValues>-0.2758816 0.0023648392 0.38026989 -0.2009364</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1103 0.020023933 0 -1 1104 -0.012041399 -2 -3 1105 -0.0031445236</internalNodes>
      <leafValues>0.26749033 -0.055865567 0.36390835 -0.0042281114</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1106 -0.0011203479 0 -1 1107 0.08757913 -2 -3 1108 0.0134008685</internalNodes>
      <leafValues>-0.0985019 -0.708511 0.005392201 0.23887415</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>62</maxWeakCount>
    <stageThreshold>-1.0548325</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 23 0.0068660015 0 -1 1109 -0.067835435 -2 -3 1110 -0.009685932</internalNodes>
      <leafValues>-0.051292922 -0.40016168 0.40324032 -0.16978922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1111 0.06238631 0 -1 647 -0.0075394404 -2 -3 1112 0.14874431</internalNodes>
      <leafValues>0.08118567 -0.21995027 -0.055342086 0.392616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1 -0.03985967 0 -1 1113 0.0037579294 -2 -3 1114 0.000676785</internalNodes>
      <leafValues>-0.20913036 0.06703752 -0.08217673 0.30517355</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 -0.019584669 0 -1 1115 -0.0042391764 -2 -3 1116 0.053944252</internalNodes>
      <leafValues>0.24134839 -0.19510426 0.008430046 -0.2584142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 283 -0.00075357937 0 -1 1117 0.030786823 -2 -3 285 -0.0037621171</internalNodes>
      <leafValues>-0.07612575 0.22434849 0.14634678 -0.20974542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1118 0.0007733635 0 -1 1119 -0.005653008 -2 -3 1120 -0.0004271019</internalNodes>
      <leafValues>-0.24630034 0.14024025 0.086311705 -0.27494588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 225 -0.02177075 0 -1 773 -0.034302376 -2 -3 1121 0.021135118</internalNodes>
      <leafValues>0.46457395 -0.21678928 -0.02225269 0.1965599</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.006598126 0 -1 473 -0.011945292 -2 -3 1122 -0.00019327429</internalNodes>
      <leafValues>0.17175446 -0.092190556 -0.3354523 0.27259663</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1123 -0.0721948 0 -1 1124 0.0533885 -2 -3 1125 0.054230817</internalNodes>
      <leafValues>-0.26697466 0.65423054 0.077048466 -0.16599442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 785 0.0022385577 0 -1 1090 0.01628625 -2 -3 1126 0.01702258</internalNodes>
      <leafValues>0.047046542 -0.353732 -0.319782 0.40716597</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.00412905 0 -1 1128 -0.024468202 -2 -3 1129 -0.009989943</internalNodes>
      <leafValues>0.15767449 -0.03455623 0.16370247 -0.53969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 629 0.00811364 0 -1 101 0.0038505706 -2 -3 787 -0.0178255</internalNodes>
      <leafValues>-0.12635617 0.0651292 -0.66384363 0.22015595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1130 -0.011293444 0 -1 1131 -0.058754824 -2 -3 1132 -0.15159182</internalNodes>
      <leafValues>0.09734394 -0.5572551 -0.031175103 0.15625858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 311 -7.546565e-05 0 -1 166 -0.0055053807 -2 -3 1133 0.027309172</internalNodes>
      <leafValues>0.15252295 -0.051740866 -0.07348687 -0.6258131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1134 -0.08950479 0 -1 1135 -0.15151605 -2 -3 1136 0.13842618</internalNodes>
      <leafValues>-0.025135713 0.19628471 -0.4515126 0.66288525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1137 -0.010016211 0 -1 1138 0.0072405273 -2 -3 504 -0.019739147</internalNodes>
      <leafValues>-0.24592175 0.27526817 0.15179044 -0.04153097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1139 0.009411342 0 -1 1140 -0.039291732 -2 -3 1141 0.0005136317</internalNodes>
      <leafValues>-0.40489987 -0.024259204 -0.110134475 0.2844352</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1142 9.5092764e-05 0 -1 1143 0.0017108031 -2 -3 1144 -0.046949573</internalNodes>
      <leafValues>0.031143438 -0.23909584 0.21983027 -0.007951348</leafValues>
     </_>
     <_>
      <internalNodes>1 2 620 -0.026018057 0 -1 1145 -0.000122056736 -2 -3 1141 -0.0012104815</internalNodes>
      <leafValues>-0.01466642 -0.47106463 0.12983273 -0.038726315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1146 0.028048722 0 -1 1147 0.3619393 -2 -3 1148 -0.0045593604</internalNodes>
      <leafValues>0.021124983 -0.5874416 0.08074543 -0.6602699</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1149 -0.03606076 0 -1 1150 0.058022656 -2 -3 1151 0.0033606854</internalNodes>
      <leafValues>-0.7974047 0.8952555 -0.056787733 0.08872181</leafValues>
     </_>
     <_>
      <internalNodes>1 2 209 -0.005677979 0 -1 1152 0.0011175175 -2 -3 1153 -0.0069969725</internalNodes>
      <leafValues>-0.39664456 -0.028056126 0.053527284 -0.67097306</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 0.0007669426 0 -1 1155 -0.017900888 -2 -3 929 -0.0006255286</internalNodes>
      <leafValues>0.26718062 -0.1025744 -0.107734695 0.14436096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1156 0.0009773219 0 -1 1157 -0.0039123353 -2 -3 564 0.0007322236</internalNodes>
      <leafValues>-0.5192693 -0.055149086 0.12061266 -0.14489034</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.0014302477 0 -1 1158 0.0051188255 -2 -3 1159 -0.00030469487</internalNodes>
      <leafValues>0.07813263 -0.4562504 0.05297467 -0.19819492</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1160 0.1073178 0 -1 515 -3.8586313e-05 -2 -3 1161 -0.00598306</internalNodes>
      <leafValues>0.069638565 -0.10691219 0.07146764 -0.53828734</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1162 0.0014556167 0 -1 1163 -0.0006615771 -2 -3 1164 -0.0060114204</internalNodes>
      <leafValues>0.04880227 -0.1530944 -0.22295214 0.16113682</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1165 -0.0011789881 0 -1 1166 0.003241451 -2 -3 1167 -0.009929757</internalNodes>
      <leafValues>-0.029478868 -0.44410977 0.29633272 0.0066926233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1168 -0.0043822145 0 -1 1169 0.011277911 -2 -3 1170 -0.005196998</internalNodes>
      <leafValues>-0.04775589 0.19854084 0.105021134 -0.15987314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1171 -0.0116160745 0 -1 1172 0.021445543 -2 -3 1173 0.0010294068</internalNodes>
      <leafValues>-0.14331818 0.046662554 -0.053547844 0.21610741</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1174 -0.0542537 0 -1 1175 0.03197942 -2 -3 1176 -0.09993484</internalNodes>
      <leafValues>-0.25219893 0.58879036 -0.26446694 0.049418833</leafValues>
     </_>
     <_>
      <internalNodes>1 2 475 -0.004252541 0 -1 1177 0.0017601659 -2 -3 1178 -0.02029004</internalNodes>
      <leafValues>-0.06540589 0.07500995 0.32310742 -0.65894735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1179 0.010160263 0 -1 266 0.0023739142 -2 -3 1180 0.0075869495</internalNodes>
      <leafValues>0.05268738 0.44353542 0.050083335 -0.21198481</leafValues>
     </_>
     <_>
      <internalNodes>1 2 117 0.010266711 0 -1 1181 -0.021738444 -2 -3 1182 -0.023881175</internalNodes>
      <leafValues>-0.5135707 -0.041156027 0.048818056 0.52028006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1183 -0.08845489 0 -1 380 0.0024876064 -2 -3 1184 -0.0006422792</internalNodes>
      <leafValues>0.1534929 -0.5334299 0.06688296 -0.11145277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.00084166665 0 -1 1185 0.009342903 -2 -3 1186 -0.020591397</internalNodes>
      <leafValues>0.08672974 -0.58713007 -0.2477507 -0.011452887</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1187 0.0134048015 0 -1 945 -0.004861951 -2 -3 1188 -0.011159682</internalNodes>
      <leafValues>-0.41842628 -0.019659998 0.28847155 -0.09212688</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1189 0.005239428 0 -1 314 -0.010396343 -2 -3 1190 -0.0036062086</internalNodes>
      <leafValues>0.093762256 -0.10947098 -0.37750724 0.16364512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 -0.017623663 0 -1 736 0.06843728 -2 -3 1191 0.0005449187</internalNodes>
      <leafValues>-0.9409335 1.0 -0.05061716 0.08972895</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1192 -0.031048326 0 -1 410 -0.02007674 -2 -3 1193 0.0064603966</internalNodes>
      <leafValues>0.38826188 -0.7771297 0.013901468 -0.5965069</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1194 -0.025700249 0 -1 1195 0.02898682 -2 -3 1196 -0.0033351197</internalNodes>
      <leafValues>-0.45442212 0.031636924 -0.10248498 0.054354053</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1197 -0.008330593 0 -1 889 0.0005129981 -2 -3 978 0.0010968405</internalNodes>
      <leafValues>-0.087766476 0.060835727 0.0521622 0.65105987</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1198 -0.045122594 0 -1 239 -0.0056869406 -2 -3 1199 -0.01288336</internalNodes>
      <leafValues>0.33211246 0.0018933219 0.36609778 -0.4694417</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1200 0.0016533488 0 -1 1201 -0.00057565316 -2 -3 1202 0.0010747828</internalNodes>
      <leafValues>0.13010263 -0.07292383 -0.18921015 0.05442822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1203 -0.037411153 0 -1 1204 -0.0045869313 -2 -3 1205 -0.015747186</internalNodes>
      <leafValues>-0.24407278 0.5797546 -0.4733964 -0.0015313148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1206 -0.028232513 0 -1 1207 -0.010723437 -2 -3 924 0.006150687</internalNodes>
      <leafValues>0.46524304 -0.43785658 -0.018775256 0.15800837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 756 0.001471098 0 -1 1208 -0.005004897 -2 -3 957 0.000102631464</internalNodes>
      <leafValues>0.18103236 -0.005829084 -0.4722202 -0.0397715</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1209 -0.023727123 0 -1 1210 -0.13246374 -2 -3 174 0.02225351</internalNodes>
      <leafValues>-0.0060543846 -0.36926636 0.048711237 -0.58993113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 -0.0027486705 0 -1 1211 -0.054506704 -2 -3 1212 -0.0010366383</internalNodes>
      <leafValues>-0.7012264 0.28379577 0.039147153 -0.12574273</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1213 0.25270727 0 -1 947 0.006943173 -2 -3 1214 0.009592956</internalNodes>
      <leafValues>0.0031221565 -0.2610864 0.4338977 -0.69661295</leafValues>
     </_>
     <_>
      <internalNodes>1 2 170 -0.0016245355 0 -1 1215 0.027387368 -2 -3 1216 -0.006880176</internalNodes>
      <leafValues>-0.3021523 0.14766033 0.11780686 -0.036633264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 944 -0.018567335 0 -1 1217 -0.0059835175 -2 -3 1218 -0.3382231</internalNodes>
      <leafValues>0.16234833 -0.2960629 -0.37279296 0.041824557</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1219 -0.0009100832 0 -1 308 -0.03784974 -2 -3 305 -0.00452656</internalNodes>
      <leafValues>0.31800038 0.02906563 0.03599767 -0.160932</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1220 0.03273275 0 -1 1196 0.051439423 -2 -3 1221 -0.021655153</internalNodes>
      <leafValues>0.024140561 -0.5249872 -0.42770767 0.6246685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1222 0.013021425 0 -1 1223 0.00017191106 -2 -3 637 -0.0042608883</internalNodes>
      <leafValues>-0.115396105 0.050529905 0.35136047 0.029094588</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1224 0.000567377 0 -1 1225 0.026474193 -2 -3 1226 0.16716944</internalNodes>
      <leafValues>-0.099293776 0.20559682 -0.11779319 0.143188</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1227 -0.012356026 0 -1 1228 0.07116641 -2 -3 38 0.0017253301</internalNodes>
      <leafValues>0.48523048 -0.33255875 0.0066953343 -0.25727808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1229 -0.33775496 0 -1 1230 0.0002819811 -2 -3 1231 -0.028179456</internalNodes>
      <leafValues>-0.67299306 0.13624583 0.333951 -0.008718536</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1232 -0.055144504 0 -1 1233 -0.14691475 -2 -3 1234 -0.09340739</internalNodes>
      <leafValues>0.8029584 -0.444008 -0.67550963 0.017577864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.0032400498 0 -1 270 0.00010445932 -2 -3 1235 -0.002979338</internalNodes>
      <leafValues>-0.15232572 0.20294099 0.13000084 -0.10168005</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1236 -0.010274084 0 -1 1237 0.003441015 -2 -3 1238 0.0006138726</internalNodes>
      <leafValues>-0.045037292 -0.51041937 -0.025926448 0.19313468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1239 -0.005758878 0 -1 1240 0.019708706 -2 -3 71 -0.0011309199</internalNodes>
      <leafValues>0.13845362 -0.10183161 0.12713495 -0.11511898</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>63</maxWeakCount>
    <stageThreshold>-1.007946</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 867 -0.002780924 0 -1 71 0.0019719864 -2 -3 1241 -0.023593683</internalNodes>
      <leafValues>-0.21812822 0.23020063 -0.42837882 -0.016949153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 980 0.09369371 0 -1 1242 0.017613038 -2 -3 1243 -0.005706763</internalNodes>
      <leafValues>-0.23370421 -0.012822076 0.4021185 -0.16924761</leafValues>
     </_>
     <_>
      <internalNodes>1 2 497 -0.0089610685 0 -1 1244 0.12002066 -2 -3 1245 -0.0062745325</internalNodes>
      <leafValues>0.042879697 0.43077645 0.18426387 -0.14835414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1 -0.056981917 0 -1 1246 0.009269771 -2 -3 1247 -0.0027071054</internalNodes>
      <leafValues>-0.2325411 0.05829398 0.22065435 -0.06455006</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 -0.01949581 0 -1 1249 0.039018318 -2 -3 744 -0.14247021</internalNodes>
      <leafValues>-0.29774916 0.18284798 0.2607603 -0.1301373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 79 -0.0018105258 0 -1 1250 -0.019421581 -2 -3 1208 -0.0029447535</internalNodes>
      <leafValues>-0.3665706 0.13258243 0.09839103 -0.17312336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1251 -8.108196e-05 0 -1 1252 -0.010858211 -2 -3 1253 -0.029820122</internalNodes>
      <leafValues>-0.08688709 0.13439338 -0.6969639 -0.12325708</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1254 0.00041441468 0 -1 1255 0.031194352 -2 -3 1002 0.0035239488</internalNodes>
      <leafValues>-0.15083002 0.388257 0.08704897 -0.29063046</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 0.007888402 0 -1 1257 -0.0056247767 -2 -3 1258 -0.0026068934</internalNodes>
      <leafValues>0.08140061 -0.11654662 0.4052886 -0.029796027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.058667213 0 -1 490 -0.0019718818 -2 -3 362 0.002694241</internalNodes>
      <leafValues>0.11594619 -0.17746945 0.09475497 -0.43468612</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 0.014185352 0 -1 477 0.0019404658 -2 -3 1259 0.0013937212</internalNodes>
      <leafValues>-0.12234014 0.06069863 0.28138092 -0.18685563</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1260 -0.038786057 0 -1 1261 0.08168368 -2 -3 1262 -0.063090965</internalNodes>
      <leafValues>-0.22394934 0.51963466 -0.75589323 0.048499633</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 -0.005660611 0 -1 1263 -0.0039636777 -2 -3 433 0.0019303039</internalNodes>
      <leafValues>0.26068422 -0.09241198 -0.1785225 0.045466956</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1264 -0.062296208 0 -1 1265 -0.00033328234 -2 -3 1266 0.021361813</internalNodes>
      <leafValues>0.03769955 -0.13797721 0.6491131 -0.6239812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1267 -0.50941515 0 -1 1268 0.0018315159 -2 -3 1269 0.0125757195</internalNodes>
      <leafValues>0.41419733 -0.24711426 0.016368503 -0.22594313</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1270 0.1223467 0 -1 278 0.005124783 -2 -3 1257 -0.0025967034</internalNodes>
      <leafValues>-0.06836917 0.11033845 -0.41673422 0.37338653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1271 -0.006045066 0 -1 698 -0.0020684083 -2 -3 889 0.0008923476</internalNodes>
      <leafValues>-0.6048232 -0.08053815 -0.043649465 0.11223534</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1272 -0.09375243 0 -1 1273 -0.023896959 -2 -3 1274 0.0063769836</internalNodes>
      <leafValues>0.22700316 -0.411136 -0.037028946 0.14540309</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1275 -0.018903371 0 -1 1276 -0.0046582203 -2 -3 1277 0.0027325056</internalNodes>
      <leafValues>-0.29536608 -0.008415432 -0.117612496 0.25675455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1278 -0.0035947433 0 -1 1122 -0.0009981149 -2 -3 1279 -0.0031755632</internalNodes>
      <leafValues>-0.2646421 0.19773903 0.19444132 -0.10263711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.00026839905 0 -1 1280 0.016073363 -2 -3 185 -0.0018919314</internalNodes>
      <leafValues>-0.015862877 -0.24392207 -0.24116622 0.105462044</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.00036721845 0 -1 1281 0.017600473 -2 -3 185 0.0010476934</internalNodes>
      <leafValues>-0.1515392 0.08080724 0.12988678 -0.17504224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1282 -0.06585038 0 -1 1283 -0.00035065552 -2 -3 1284 0.0039041885</internalNodes>
      <leafValues>0.024368575 -0.20479031 -0.01618413 0.27026138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 810 -0.016675241 0 -1 456 0.00025982942 -2 -3 1285 -0.0063809496</internalNodes>
      <leafValues>0.45078138 -0.27651662 0.16131899 -0.04793518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1070 0.0029558877 0 -1 1286 -0.00086333056 -2 -3 1287 -0.003760316</internalNodes>
      <leafValues>-0.2606254 0.01669019 0.21282656 -0.05683223</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1288 0.022943519 0 -1 1289 -0.07942662 -2 -3 1290 0.0043939305</internalNodes>
      <leafValues>-0.6020285 0.015403551 -0.9404581 0.56983167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1291 -0.0039954777 0 -1 1292 -0.028574936 -2 -3 129 0.09656274</internalNodes>
      <leafValues>0.26673323 -0.538027 0.017103015 -0.749668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1293 -0.004343671 0 -1 1294 0.0014208454 -2 -3 1295 -0.00011435102</internalNodes>
      <leafValues>-0.1978665 0.20428619 0.040160384 -0.1493233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 0.00085839845 0 -1 1296 8.757273e-05 -2 -3 1297 -0.0026464483</internalNodes>
      <leafValues>-0.000659109 0.22653723 -0.48505765 -0.04540752</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1298 -0.056587584 0 -1 1299 -0.04435245 -2 -3 469 -0.00014091731</internalNodes>
      <leafValues>-0.6151159 -0.08748919 0.020068862 -0.7698174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1300 -0.012786231 0 -1 1301 -0.06676216 -2 -3 1302 0.013335902</internalNodes>
      <leafValues>0.43994135 -0.6664032 0.033604812 -0.14621392</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 -0.007968839 0 -1 1304 0.00022957158 -2 -3 1305 -8.4037165e-05</internalNodes>
      <leafValues>-0.8797694 0.22662452 0.062065683 -0.0690233</leafValues>
     </_>
     <_>
      <internalNodes>1 2 85 0.091022775 0 -1 1306 0.00038979208 -2 -3 1307 0.0062208353</internalNodes>
      <leafValues>-0.2698542 0.1414336 -0.027017478 0.19869341</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 -0.00026641646 0 -1 105 -0.003091956 -2 -3 1308 0.00027126362</internalNodes>
      <leafValues>0.37080267 0.010415332 0.035831086 -0.15377796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 -0.05122901 0 -1 1309 -0.028508222 -2 -3 1310 -0.16803086</internalNodes>
      <leafValues>0.3976555 -0.34538332 0.6939578 0.012601344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1110 0.00915802 0 -1 157 -0.0028103045 -2 -3 1311 -0.0051157265</internalNodes>
      <leafValues>-0.48580945 -0.01722189 -0.08563845 0.27531415</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1312 -0.0017392915 0 -1 1144 -0.03714755 -2 -3 1313 0.0017971597</internalNodes>
      <leafValues>0.16901174 -0.06455687 -0.17009413 0.037609823</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1314 -0.005788838 0 -1 1315 0.029962134 -2 -3 761 0.016772628</internalNodes>
      <leafValues>-0.43143037 0.519385 0.04645141 -0.14057022</leafValues>
     </_>
     <_>
      <internalNodes>1 2 683 -0.021746606 0 -1 773 0.0022533312 -2 -3 1316 -0.046023577</internalNodes>
      <leafValues>-0.09490173 0.06542194 -0.7350321 0.24743043</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1256 -0.007245112 0 -1 1317 -0.06995447 -2 -3 1318 0.001222079</internalNodes>
      <leafValues>-0.021778854 0.32920086 -0.13762872 0.036449205</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1319 0.2190356 0 -1 1320 -0.113586724 -2 -3 1321 0.0012548601</internalNodes>
      <leafValues>0.24360296 -0.004780643 -0.6398676 0.006610537</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1322 0.011180809 0 -1 1323 0.0064086476 -2 -3 1324 -0.008578446</internalNodes>
      <leafValues>-0.062023327 0.078693785 0.25412074 -0.8861031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 933 -0.0017453977 0 -1 1325 0.00071814924 -2 -3 1326 0.0010366279</internalNodes>
      <leafValues>-0.08164345 0.24878573 -0.0017683463 -0.23696664</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1327 0.011363095 0 -1 1328 -0.0030798647 -2 -3 698 0.00285043</internalNodes>
      <leafValues>-0.10130828 0.057347715 -0.498707 0.09669935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1329 -0.015532592 0 -1 1330 -0.00664569 -2 -3 1331 -0.07974118</internalNodes>
      <leafValues>0.115298405 -0.09080603 0.19848144 -0.14505965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 957 -0.0012945684 0 -1 1332 0.022914834 -2 -3 330 -0.0008376978</internalNodes>
      <leafValues>-0.16560118 0.17607678 0.1680054 -0.014582491</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1333 0.0045284336 0 -1 839 -0.0041263173 -2 -3 1334 0.02656912</internalNodes>
      <leafValues>-0.30029857 0.038305882 -0.78366417 -0.08717566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 463 -0.00051131204 0 -1 1335 0.002554819 -2 -3 1336 -0.0019727582</internalNodes>
      <leafValues>0.10628055 -0.21347937 0.09489916 -0.17011175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 0.0034331474 0 -1 1337 0.005480816 -2 -3 983 -0.000108400534</internalNodes>
      <leafValues>-0.13984804 0.06856458 0.20726022 -0.28823298</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 0.00055044855 0 -1 1338 -0.03988035 -2 -3 1339 -0.0041212235</internalNodes>
      <leafValues>-0.28177735 -0.0010878165 -0.111060925 0.20108038</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1340 -0.06078404 0 -1 310 -0.0017215225 -2 -3 931 0.024602145</internalNodes>
      <leafValues>0.07556808 -0.09504246 0.26835948 -0.26915655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1341 -0.0032880786 0 -1 1342 -0.018743234 -2 -3 1343 -0.030005936</internalNodes>
      <leafValues>-0.21927564 0.033317916 0.8579588 -0.4913372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1344 -0.0013880087 0 -1 1345 0.0006823889 -2 -3 1346 -0.120652646</internalNodes>
      <leafValues>0.1898962 -0.053456064 0.56021655 -0.08035049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1347 -0.27839032 0 -1 1348 -0.018468741 -2 -3 1349 0.011914536</internalNodes>
      <leafValues>0.88468003 -0.7968914 0.028176336 -0.23421474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1350 0.0092390645 0 -1 1351 -0.008778948 -2 -3 1352 0.014968989</internalNodes>
      <leafValues>0.23496889 -0.067115046 0.14233315 -0.5816336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1353 0.024650827 0 -1 1219 -0.0001660499 -2 -3 1354 0.0047012316</internalNodes>
      <leafValues>0.0719133 -0.06478448 -0.5874452 0.2809826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1355 -0.029845536 0 -1 1356 -0.01186208 -2 -3 1357 -0.105975345</internalNodes>
      <leafValues>0.031765 -0.7304676 -0.35286477 0.020863159</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1358 -0.00055362843 0 -1 1359 -0.0054505626 -2 -3 1360 -0.0048955195</internalNodes>
      <leafValues>-0.1874467 0.15415096 -0.22155696 0.03129551</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 0.010622251 0 -1 1362 0.0069416645 -2 -3 1363 0.0011624265</internalNodes>
      <leafValues>0.0038649277 -0.28548333 -0.24743623 0.58294624</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1364 -0.7677176 0 -1 1365 0.009648271 -2 -3 662 0.00088917674</internalNodes>
      <leafValues>-0.57389647 0.7112145 -0.047769736 0.09339726</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1366 -0.21624549 0 -1 1367 -0.012000473 -2 -3 1368 0.002812293</internalNodes>
      <leafValues>0.44987884 -0.85617524 -0.061729394 0.06847788</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1369 0.049942084 0 -1 964 -0.0022240975 -2 -3 1370 -0.0048357346</internalNodes>
      <leafValues>0.14897911 -0.021503178 -0.61437154 0.0346165</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1371 -0.013448767 0 -1 1372 -0.2117906 -2 -3 1373 -0.30498666</internalNodes>
      <leafValues>0.049777344 -0.49592975 -0.053459674 0.09292809</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>63</maxWeakCount>
    <stageThreshold>-0.99736863</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 842 -0.0031478018 0 -1 1374 -0.029823193 -2 -3 1375 0.0010663955</internalNodes>
      <leafValues>0.4318182 -0.026502231 -0.47670588 -0.18599397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1266 0.027755251 0 -1 1376 0.024099592 -2 -3 1377 0.043166734</internalNodes>
      <leafValues>-0.1654169 0.22563624 -0.04266322 0.45373437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.0025237189 0 -1 442 0.007909983 -2 -3 811 -0.0011660897</internalNodes>
      <leafValues>-0.24287677 0.17136975 0.24649884 -0.1393683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1378 8.636087e-05 0 -1 1379 0.0065329345 -2 -3 1027 0.002159798</internalNodes>
      <leafValues>-0.09627438 -0.6279332 -0.069834046 0.1781812</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1380 -0.07484904 0 -1 737 -0.019802855 -2 -3 1121 0.025705643</internalNodes>
      <leafValues>0.1014997 -0.20659977 0.011822818 0.2802749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1381 -9.9119454e-05 0 -1 1382 0.063667096 -2 -3 1383 -0.0032062447</internalNodes>
      <leafValues>-0.06449193 0.15903793 -0.55822647 -0.06770163</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.052214473 0 -1 1384 -0.0052833785 -2 -3 788 0.021687102</internalNodes>
      <leafValues>-0.09901678 0.33751917 -0.11273675 0.11441439</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1385 0.00043803925 0 -1 1386 0.015828919 -2 -3 628 0.006005626</internalNodes>
      <leafValues>-0.1714375 0.083011754 0.030723847 0.41862577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1387 -0.021910906 0 -1 1388 -0.0051259645 -2 -3 1389 0.0010583599</internalNodes>
      <leafValues>0.20668429 -0.13072467 0.05430301 -0.15123206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 97 -0.043432787 0 -1 888 0.002508252 -2 -3 1390 0.00011258901</internalNodes>
      <leafValues>-0.5659397 -0.09883326 -0.09278613 0.088726275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1391 -0.101589665 0 -1 1392 -0.08683354 -2 -3 345 0.00042383495</internalNodes>
      <leafValues>0.24826139 -0.30194345 -0.07463925 0.0997371</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1393 -0.0016284734 0 -1 1394 -0.0036708307 -2 -3 1395 0.00033292273</internalNodes>
      <leafValues>-0.15397643 -0.7876248 -0.04309593 0.12408098</leafValues>
     </_>
     <_>
      <internalNodes>1 2 325 -0.07296394 0 -1 110 0.0017527561 -2 -3 1396 -0.012986295</internalNodes>
      <leafValues>-0.36583474 0.08347871 -0.18598266 0.053422567</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1397 0.059873246 0 -1 1398 0.0055917595 -2 -3 1399 0.03328247</internalNodes>
      <leafValues>-0.022664156 0.14975455 -0.36123803 0.18279837</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1400 0.020962317 0 -1 1401 -0.028552715 -2 -3 1402 0.17161246</internalNodes>
      <leafValues>-0.5020884 0.034254204 -0.44479412 0.01516238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 888 -0.0010408211 0 -1 335 0.005461605 -2 -3 239 0.0005618718</internalNodes>
      <leafValues>-0.2622092 0.15450905 -0.036056478 0.145173</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1403 -0.0033603506 0 -1 1404 -0.0148720415 -2 -3 1405 0.01090708</internalNodes>
      <leafValues>0.22594577 -0.040150754 -0.015177226 -0.28211245</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1406 -0.0031783432 0 -1 379 -0.001214063 -2 -3 1407 -0.0012496657</internalNodes>
      <leafValues>-0.28141522 0.1459069 0.08615209 -0.16441596</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1408 0.06547789 0 -1 592 0.0011324266 -2 -3 1409 0.0008403688</internalNodes>
      <leafValues>0.062111773 -0.141027 -0.14686885 -0.6780971</leafValues>
     </_>
     <_>
      <internalNodes>1 2 721 -0.0028529326 0 -1 1410 0.002726792 -2 -3 456 -0.00026385306</internalNodes>
      <leafValues>0.18212736 -0.3377705 0.06413849 -0.14501375</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1411 -0.1189103 0 -1 411 -0.0052518127 -2 -3 1412 -0.021190722</internalNodes>
      <leafValues>0.05926794 -0.098919645 -0.8285867 0.24474716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1359 0.011143948 0 -1 27 -0.00012452586 -2 -3 1413 0.0063688806</internalNodes>
      <leafValues>0.015357637 -0.16567878 -0.19348812 0.42207873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1414 -0.045178987 0 -1 1415 -0.0028129963 -2 -3 383 0.0011042771</internalNodes>
      <leafValues>0.43995866 -0.7774937 -0.1436837 0.033450447</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1416 -0.008055807 0 -1 1212 -0.0005948858 -2 -3 1417 0.041062653</internalNodes>
      <leafValues>0.033052348 -0.12192609 0.3847766 -0.5394849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1418 -0.093983576 0 -1 1419 0.002564892 -2 -3 1148 0.013578828</internalNodes>
      <leafValues>-0.37717545 0.060800523 -0.012214719 0.19788712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 726 0.004839667 0 -1 728 0.0012078385 -2 -3 727 -0.00088547496</internalNodes>
      <leafValues>0.0019027636 -0.2508394 -0.22201656 0.18912558</leafValues>
     </_>
     <_>
      <internalNodes>1 2 719 0.0052616624 0 -1 1420 -0.11454812 -2 -3 1421 -0.024412498</internalNodes>
      <leafValues>-0.83837897 0.015777685 0.37094885 -0.5477764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 533 -0.0012699257 0 -1 58 -0.00019726169 -2 -3 1422 0.00611763</internalNodes>
      <leafValues>0.18021111 -0.05630379 -0.11750439 0.15784763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.0036830865 0 -1 1423 -0.01649645 -2 -3 1424 0.031257022</internalNodes>
      <leafValues>-0.21073575 0.1859618 -0.020844003 -0.38016808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1425 0.004814162 0 -1 1049 0.020360468 -2 -3 1426 -0.24266924</internalNodes>
      <leafValues>-0.09182724 0.07286824 -0.07077619 -0.5989604</leafValues>
     </_>
     <_>
      <internalNodes>1 2 579 -0.0060324483 0 -1 1427 0.027362753 -2 -3 1428 -0.0003643236</internalNodes>
      <leafValues>0.3057564 -0.4219883 0.05965084 -0.08506206</leafValues>
     </_>
     <_>
      <internalNodes>1 2 273 -0.0036916775 0 -1 1429 0.011330368 -2 -3 1058 0.0014440254</internalNodes>
      <leafValues>0.16768079 -0.3595263 -0.14018354 0.061176106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 941 0.008226167 0 -1 541 -0.00043546123 -2 -3 1430 0.004830594</internalNodes>
      <leafValues>0.11869313 -0.031326726 -0.7021131 -0.0128919175</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1431 -0.11424751 0 -1 1432 0.0025220593 -2 -3 1433 0.02423171</internalNodes>
      <leafValues>-0.11682095 -0.7610833 0.02016296 -0.6922307</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1434 -0.032636754 0 -1 1435 0.004665636 -2 -3 1436 -0.0074869148</internalNodes>
      <leafValues>-0.5696196 0.29247978 -0.64381987 0.015494265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 245 0.37691802 0 -1 1437 -0.08741766 -2 -3 1438 0.0074722357</internalNodes>
      <leafValues>-0.40750173 0.025870048 -0.043827582 -0.5675015</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1439 -8.9927475e-05 0 -1 23 0.011314587 -2 -3 1440 -0.46092534</internalNodes>
      <leafValues>-0.0016974079 0.20658131 -0.1766936 0.12192104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 0.0062133344 0 -1 718 0.008466929 -2 -3 928 0.0030154195</internalNodes>
      <leafValues>0.0033444604 -0.2738957 0.47538424 -0.047514066</leafValues>
     </_>
     <_>
      <internalNodes>1 2 532 0.0010550704 0 -1 490 -0.0007733025 -2 -3 148 0.0004496735</internalNodes>
      <leafValues>0.059946753 -0.1143379 0.2499852 -0.14905272</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1441 0.023741525 0 -1 1442 -0.009245837 -2 -3 1443 0.121662706</internalNodes>
      <leafValues>0.021162933 -0.5729194 -0.5513141 0.51715434</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1444 -0.0062474236 0 -1 1445 -0.514379 -2 -3 592 0.0056185815</internalNodes>
      <leafValues>0.7141277 -0.41112015 0.018608948 -0.58036983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1446 0.003325073 0 -1 211 0.010142369 -2 -3 1447 -0.0017258853</internalNodes>
      <leafValues>-0.11826658 0.0726358 -0.16142733 0.14253154</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1448 0.0019366862 0 -1 1449 -0.06691301 -2 -3 592 -0.0011508097</internalNodes>
      <leafValues>-0.29272163 -0.015244386 -0.14498441 0.09854634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 -0.0021294393 0 -1 1450 0.15760806 -2 -3 982 -0.006746888</internalNodes>
      <leafValues>0.21651205 -0.52677965 0.054687355 -0.1053315</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1451 0.057738118 0 -1 1452 0.0034601227 -2 -3 1453 -0.008121943</internalNodes>
      <leafValues>-0.05495871 0.08659995 0.54466736 -0.56190854</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1454 0.023167502 0 -1 1455 -0.00025256374 -2 -3 1456 0.0005772076</internalNodes>
      <leafValues>0.09117824 -0.049935028 -0.50317794 0.035317045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 550 0.0018475415 0 -1 298 0.0025882842 -2 -3 1457 -0.005398748</internalNodes>
      <leafValues>-0.049648833 0.09355642 0.3666536 -0.37115288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1448 0.030469634 0 -1 1458 -0.04373242 -2 -3 1459 -0.01152424</internalNodes>
      <leafValues>0.17030387 -0.01442112 0.17869179 -0.45188832</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1460 -0.0532863 0 -1 1461 -0.017484281 -2 -3 1462 0.00072026014</internalNodes>
      <leafValues>-0.08266581 0.09153262 -0.11178387 0.2510591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1463 -9.193406e-05 0 -1 1249 0.037164107 -2 -3 1464 0.00012271243</internalNodes>
      <leafValues>-0.084658876 0.1017361 -0.21474962 0.04121785</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1465 -0.02413015 0 -1 1466 0.0069272392 -2 -3 157 0.0010737097</internalNodes>
      <leafValues>-0.07324815 0.12527522 0.22718206 -0.23554252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1467 -0.14015558 0 -1 1468 -0.02419101 -2 -3 1469 -0.011369247</internalNodes>
      <leafValues>-0.40692553 0.04401886 0.23081398 -0.2474076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1470 -0.0054213945 0 -1 1471 0.09966422 -2 -3 1472 0.0133632105</internalNodes>
      <leafValues>0.013136654 -0.8639111 -0.54922044 0.63791555</leafValues>
     </_>
     <_>
      <internalNodes>1 2 562 0.0018412548 0 -1 462 -0.000424913 -2 -3 1473 -0.08176252</internalNodes>
      <leafValues>0.065592036 -0.09686572 0.15391581 -0.24628948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1474 -0.10553008 0 -1 1475 0.021511164 -2 -3 1476 0.000747172</internalNodes>
      <leafValues>0.019306377 -0.20256037 -0.06488049 0.17544073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1477 -0.023645699 0 -1 1478 -0.0012310736 -2 -3 408 0.04250001</internalNodes>
      <leafValues>0.016502297 0.3675497 -0.20191874 0.018037813</leafValues>
     </_>
     <_>
      <internalNodes>1 2 808 0.0010788529 0 -1 1479 0.0031852573 -2 -3 1480 -0.009306405</internalNodes>
      <leafValues>-0.20362723 0.091673106 -0.31202376 0.08405179</leafValues>
     </_>
     <_>
      <internalNodes>1 2 588 -0.0026312636 0 -1 1481 -0.0069436654 -2 -3 1482 -0.002346232</internalNodes>
      <leafValues>-0.009309875 0.38271242 0.2403272 -0.049950283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 354 -0.060765684 0 -1 1464 0.0028092682 -2 -3 1483 -0.0008208876</internalNodes>
      <leafValues>0.089864776 -0.41844025 0.025748836 -0.24410525</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1484 0.004849419 0 -1 1485 0.00022782128 -2 -3 1486 0.0010891142</internalNodes>
      <leafValues>-0.05867746 0.08649271 -0.34525737 0.08700883</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1487 -0.030226141 0 -1 1488 -0.23685154 -2 -3 1489 -0.0879136</internalNodes>
      <leafValues>0.49028987 -0.60358435 -0.34598792 0.023542263</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1490 0.011518121 0 -1 1491 0.032201797 -2 -3 1492 -0.05797484</internalNodes>
      <leafValues>-0.030353706 0.41467953 -0.8011744 0.29441863</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1303 -0.0012400951 0 -1 1493 0.040280484 -2 -3 1494 -0.00010542096</internalNodes>
      <leafValues>-0.21113257 0.44125807 0.1340792 -0.033155266</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>67</maxWeakCount>
    <stageThreshold>-1.0020787</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 961 -0.008139087 0 -1 1495 0.0046081394 -2 -3 1100 -0.0021504706</internalNodes>
      <leafValues>-0.18683544 0.24661417 -0.07172996 -0.4048607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1496 0.0027909195 0 -1 1497 -0.01797751 -2 -3 1498 0.00040183333</internalNodes>
      <leafValues>0.056615464 -0.20064709 -0.19478467 0.29543436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 28 0.00058101554 0 -1 580 -0.0040498907 -2 -3 978 0.0065264124</internalNodes>
      <leafValues>0.0021742627 -0.26969677 -0.08834456 0.20883927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1235 -0.0004940417 0 -1 1499 -0.0039531644 -2 -3 273 -0.0012734404</internalNodes>
      <leafValues>-0.22546132 0.13734804 0.072858825 -0.22273637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 320 -0.036408857 0 -1 269 -0.001499743 -2 -3 1500 0.30617285</internalNodes>
      <leafValues>-0.22702156 0.009211533 -0.06760787 0.3142211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 737 -0.012204586 0 -1 1501 -0.0013974963 -2 -3 1502 -0.17770559</internalNodes>
      <leafValues>-0.20325321 0.20325167 -0.1597717 0.044249456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 200 0.00030567416 0 -1 1503 0.023592096 -2 -3 1504 0.05567312</internalNodes>
      <leafValues>-0.021262467 0.17509845 -0.2936437 0.18394731</leafValues>
     </_>
     <_>
      <internalNodes>1 2 994 -0.013240719 0 -1 1505 0.0011093102 -2 -3 594 -0.005054375</internalNodes>
      <leafValues>0.4687484 -0.3742928 0.0654947 -0.10722789</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1506 -0.026097646 0 -1 80 0.0017328175 -2 -3 1507 -0.26833254</internalNodes>
      <leafValues>0.04846879 -0.14132646 -0.77922344 0.026011113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1508 0.00044216006 0 -1 1479 -0.0064784875 -2 -3 172 -0.038156636</internalNodes>
      <leafValues>0.11917284 -0.16796297 0.16600506 -0.03346446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1509 -0.036396045 0 -1 307 0.019684222 -2 -3 1510 -0.060948323</internalNodes>
      <leafValues>-0.11945768 0.21249779 -0.45662004 0.08650021</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1127 0.0025315261 0 -1 662 -0.0037938626 -2 -3 528 0.027130678</internalNodes>
      <leafValues>0.23695265 -0.0066755814 -0.43728784 0.03064271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1511 0.007547058 0 -1 662 0.00031853208 -2 -3 1512 0.06994662</internalNodes>
      <leafValues>-0.03725417 0.11484984 -0.51197994 -0.008957792</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1513 -0.0002361192 0 -1 824 -0.006044885 -2 -3 1514 -0.009590433</internalNodes>
      <leafValues>0.1901512 -0.02354423 0.17598505 -0.1810631</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -0.0013928995 0 -1 1515 -0.004640093 -2 -3 726 0.0064383745</internalNodes>
      <leafValues>0.06539446 -0.4021956 -0.014684137 0.1713456</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1516 0.03456163 0 -1 1517 0.002252526 -2 -3 1518 -0.0016731948</internalNodes>
      <leafValues>-0.15885192 0.26955116 0.18024066 -0.036132835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 207 0.034640275 0 -1 739 -0.0065268185 -2 -3 1145 -0.0025550402</internalNodes>
      <leafValues>-0.21937308 0.035307128 0.19867447 -0.53552556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1519 -0.0001087909 0 -1 1520 -0.0038616592 -2 -3 1521 -0.0002270838</internalNodes>
      <leafValues>-0.060744196 0.21532582 0.031511 -0.17913848</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1472 -0.0015831073 0 -1 1522 0.09681499 -2 -3 562 -0.001700021</internalNodes>
      <leafValues>-0.045605134 0.23007679 0.16725656 -0.09997478</leafValues>
     </_>
     <_>
      <internalNodes>1 2 973 -0.0040092743 0 -1 1523 0.0036413155 -2 -3 1524 -0.0010956794</internalNodes>
      <leafValues>0.07780256 -0.25740647 0.071089506 -0.1926383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1525 -0.018220805 0 -1 1526 0.009314893 -2 -3 357 -0.028103951</internalNodes>
      <leafValues>-0.66174823 0.3995726 -0.2525047 0.029184444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1527 0.003794861 0 -1 266 -0.0021499984 -2 -3 1528 0.0027018955</internalNodes>
      <leafValues>0.08425343 -0.11054269 0.17145713 -0.26761922</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1529 -0.026599802 0 -1 1530 -0.019910783 -2 -3 660 0.0039404733</internalNodes>
      <leafValues>0.6303029 -0.45013225 0.025757842 -0.40666533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1531 -0.0034692488 0 -1 428 0.0015406646 -2 -3 1532 0.017863864</internalNodes>
      <leafValues>-0.07284758 0.07534691 -0.079207025 0.4523703</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1533 -0.010655582 0 -1 424 -0.0030386746 -2 -3 1534 -0.0020409988</internalNodes>
      <leafValues>0.068280846 -0.102636725 -0.4208841 0.22597219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 173 -0.005792205 0 -1 1535 0.0019613863 -2 -3 1536 -0.000660531</internalNodes>
      <leafValues>-0.58368534 -0.09285153 -0.09575415 0.06855213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1536 0.012682774 0 -1 1537 -0.0012198132 -2 -3 524 -0.021659054</internalNodes>
      <leafValues>0.021000663 -0.6470559 0.4016275 -0.43132162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1538 -0.009269761 0 -1 1034 -0.016629145 -2 -3 1539 -0.03880821</internalNodes>
      <leafValues>0.25895226 -0.51671493 -0.6841263 0.0173194</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1540 0.00053179474 0 -1 148 0.004440257 -2 -3 1541 -0.006432678</internalNodes>
      <leafValues>-0.12461748 0.108532615 0.2524078 -0.02646322</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1542 -0.0060963607 0 -1 1543 -0.011549789 -2 -3 1544 -0.00094323326</internalNodes>
      <leafValues>0.54152435 -0.5120409 0.01972416 -0.7177225</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1248 -0.012460047 0 -1 1545 -0.017302485 -2 -3 1546 -0.13656458</internalNodes>
      <leafValues>-0.11803585 0.12062021 -0.38640672 -0.029322984</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1547 0.09420857 0 -1 1548 0.026924603 -2 -3 540 -0.0031008879</internalNodes>
      <leafValues>0.030511744 -0.8086889 -0.049944386 -0.4384645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1335 -0.009660687 0 -1 1549 -0.021844361 -2 -3 1550 0.009744999</internalNodes>
      <leafValues>1.0 -1.0 0.013593661 -0.36163202</leafValues>
     </_>
     <_>
      <internalNodes>1 2 448 0.0041352045 0 -1 1551 0.014846658 -2 -3 1552 0.004998964</internalNodes>
      <leafValues>0.0048694746 -0.17416716 0.1978207 -0.23830892</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.0015004514 0 -1 1553 0.10918482 -2 -3 1129 0.002499708</internalNodes>
      <leafValues>9.541047e-06 0.23838924 -0.401899 0.13626842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 522 -0.0023272191 0 -1 888 0.0010167412 -2 -3 173 0.013850838</internalNodes>
      <leafValues>-0.11591394 0.13758397 -0.054163694 -0.43044305</leafValues>
     </_>
     <_>
      <internalNodes>1 2 814 -0.0011830002 0 -1 1554 0.48888585 -2 -3 588 -0.0021942344</internalNodes>
      <leafValues>0.1522922 -0.60842305 0.16304012 -0.09263992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1555 0.050963685 0 -1 1556 -0.064933375 -2 -3 23 -0.015486034</internalNodes>
      <leafValues>-0.011688094 0.21623889 0.954529 -0.605541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1557 0.062379785 0 -1 1494 0.004630225 -2 -3 984 -0.024674244</internalNodes>
      <leafValues>0.05218003 -0.23899107 0.43559173 -0.18404627</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1558 0.020799933 0 -1 1263 0.0034039961 -2 -3 1559 0.0006385426</internalNodes>
      <leafValues>-0.006688635 0.17780964 0.070891455 -0.2907391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1560 0.026849909 0 -1 629 0.014001508 -2 -3 1561 -0.29203147</internalNodes>
      <leafValues>-0.0128180515 0.19691768 0.79072905 -0.609314</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1479 0.0072447294 0 -1 1562 -0.04244349 -2 -3 1563 -0.010779085</internalNodes>
      <leafValues>-0.1481302 0.040926114 0.1598881 -0.21955958</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1564 -0.12880543 0 -1 1565 -0.0025248607 -2 -3 1566 0.027761903</internalNodes>
      <leafValues>-0.7684231 0.27661738 0.018199047 -0.3755925</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1567 -0.0025301618 0 -1 1568 0.034543376 -2 -3 1569 -0.0014807591</internalNodes>
      <leafValues>-0.017478304 0.16148126 -0.3190329 0.9591199</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1570 0.0046045966 0 -1 1571 -0.00095325557 -2 -3 1572 0.0605207</internalNodes>
      <leafValues>0.10947954 -0.048543546 -0.21528319 0.16333772</leafValues>
     </_>
     <_>
      <internalNodes>1 2 776 7.534769e-05 0 -1 46 0.0033100988 -2 -3 1176 -0.12274014</internalNodes>
      <leafValues>-0.044538524 -0.4145142 -0.46180376 0.07401204</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.0006210024 0 -1 1138 0.0091068065 -2 -3 1573 -0.0054468163</internalNodes>
      <leafValues>-0.098315135 0.2927603 0.20282516 -0.02582999</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1574 0.0066003883 0 -1 1575 -0.01746813 -2 -3 443 -0.0016494433</internalNodes>
      <leafValues>-0.50245595 0.05087273 0.08559032 -0.3008997</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1576 0.0037047658 0 -1 1577 -0.00041161134 -2 -3 1578 0.0056011127</internalNodes>
      <leafValues>0.0761358 -0.15442571 0.17038272 -0.21773414</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.11650661 0 -1 1579 -0.025933541 -2 -3 294 0.045799956</internalNodes>
      <leafValues>-0.5826999 0.40063387 -0.13448983 0.029120814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1580 -0.015856657 0 -1 1581 -0.00051211286 -2 -3 305 0.0016158991</internalNodes>
      <leafValues>0.059985165 -0.0922284 -0.0058394787 0.41810754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 141 -0.030111553 0 -1 323 0.03428986 -2 -3 1582 0.006269398</internalNodes>
      <leafValues>-0.48153615 0.1585623 -0.03761298 0.10127952</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1583 0.002736663 0 -1 1584 -0.000108022505 -2 -3 1585 0.20393236</internalNodes>
      <leafValues>0.12699315 -0.038127746 -0.15932073 0.54636294</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1586 0.0632785 0 -1 412 0.050140627 -2 -3 1587 0.0020092847</internalNodes>
      <leafValues>0.0007386576 0.42127666 -0.82525504 -0.08942073</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1588 -0.008456379 0 -1 673 -0.0075797737 -2 -3 1589 0.025541514</internalNodes>
      <leafValues>0.66523916 -0.78916246 0.029526934 -0.16254385</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1590 0.2415486 0 -1 1591 0.0022563762 -2 -3 1592 0.009416785</internalNodes>
      <leafValues>-0.0060984576 -0.28189784 0.46557504 0.011904215</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1593 -0.007621047 0 -1 1594 -0.0012268898 -2 -3 1595 -0.01956015</internalNodes>
      <leafValues>-0.0023107212 -0.5929343 0.4543653 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1596 0.5452596 0 -1 962 -0.029233947 -2 -3 1597 -0.00039166654</internalNodes>
      <leafValues>0.1464213 -0.036042023 0.59555423 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1598 0.006924765 0 -1 639 -0.03029206 -2 -3 1599 0.021289451</internalNodes>
      <leafValues>-0.55696625 -0.020730771 -0.04303586 0.2510397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1600 -0.022383092 0 -1 1601 0.06440396 -2 -3 1602 -0.039448336</internalNodes>
      <leafValues>-0.18192306 0.019589333 0.4095013 -0.016594615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1603 -0.0009690119 0 -1 1604 0.017472519 -2 -3 1605 0.012709216</internalNodes>
      <leafValues>0.1175266 -0.3462784 0.010799873 -0.19670577</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1398 -0.028863188 0 -1 1606 0.0012732218 -2 -3 92 -0.0010605615</internalNodes>
      <leafValues>-0.009719349 0.47535992 -0.16939086 0.012057391</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1607 0.05923964 0 -1 1608 -0.00022865171 -2 -3 1608 -0.0066097393</internalNodes>
      <leafValues>0.031150049 -0.107995555 -0.21769919 0.40552253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1453 -0.0077042663 0 -1 1609 -0.043587975 -2 -3 1610 -0.013365617</internalNodes>
      <leafValues>-0.24770218 0.27204922 -0.25927445 -0.0019856277</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1611 0.010636587 0 -1 1612 -0.003242105 -2 -3 1258 -0.0014959932</internalNodes>
      <leafValues>0.13619675 -0.023857225 -0.024664177 -0.92416877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1613 -0.0027416437 0 -1 1182 -0.023880491 -2 -3 1614 -0.05973371</internalNodes>
      <leafValues>-0.024185063 0.17307335 -0.6927737 0.9665666</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1258 0.003098268 0 -1 1615 -0.0020592585 -2 -3 1616 -0.00089564524</internalNodes>
      <leafValues>-0.27385896 -0.007182055 0.3483443 -0.08785357</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>73</maxWeakCount>
    <stageThreshold>-0.9739432</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1617 -0.2718687 0 -1 71 0.005185916 -2 -3 367 0.0018360482</internalNodes>
      <leafValues>-0.103535354 0.3730118 -0.42442563 -0.17673814</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1618 0.00558288 0 -1 858 0.0020424684 -2 -3 1619 -0.053151492</internalNodes>
      <leafValues>-0.19847119 0.03526214 0.29080746 -0.03591252</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1620 -0.0021985373 0 -1 284 -0.00088222517 -2 -3 584 -0.009651443</internalNodes>
      <leafValues>-0.30202228 0.17631388 0.18117362 -0.17042112</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.019343622 0 -1 394 0.06686442 -2 -3 128 -0.0142064225</internalNodes>
      <leafValues>-0.25356746 0.17274047 0.020445777 0.32186452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1621 -0.00030149595 0 -1 1266 0.020423528 -2 -3 1622 0.05182901</internalNodes>
      <leafValues>-0.029349932 0.22968249 -0.18174563 0.14166754</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1623 0.00027809312 0 -1 1624 -0.0030162698 -2 -3 1625 -0.00038936603</internalNodes>
      <leafValues>-0.43878597 -0.05925009 0.16342585 -0.10750217</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1626 -0.0027246552 0 -1 1627 0.037580147 -2 -3 88 0.006292315</internalNodes>
      <leafValues>-0.20136692 0.11428072 0.08814003 -0.17832302</leafValues>
     </_>
     <_>
      <internalNodes>1 2 305 -0.009270636 0 -1 861 -0.011508521 -2 -3 861 0.005217809</internalNodes>
      <leafValues>0.20822793 -0.08033199 -0.14297847 0.103974864</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1513 0.0014364468 0 -1 1628 -0.0019305554 -2 -3 1629 -0.53158975</internalNodes>
      <leafValues>0.10293967 -0.07979323 -0.41089374 -0.03050025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1630 -0.009502839 0 -1 1631 0.0077515524 -2 -3 1632 -0.062046193</internalNodes>
      <leafValues>0.06852286 -0.43714166 -0.33823287 0.040734276</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1633 0.0012314441 0 -1 219 0.0053790295 -2 -3 1634 -0.0029344982</internalNodes>
      <leafValues>-0.16272074 0.09011169 -0.49319667 0.08386237</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1635 0.001227404 0 -1 1636 -0.0609854 -2 -3 1637 0.07768437</internalNodes>
      <leafValues>-0.26101846 0.026806641 -0.87152463 0.439142</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1550 0.010105208 0 -1 580 -0.0054537714 -2 -3 1638 -0.00023079595</internalNodes>
      <leafValues>0.1348619 -0.034706213 -0.73555255 -0.039015442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1079 -0.00576004 0 -1 1639 -0.0014336384 -2 -3 1640 0.12514903</internalNodes>
      <leafValues>-0.003709169 0.39995384 -0.23953211 0.0040510288</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1641 -0.0060225 0 -1 819 0.002887774 -2 -3 1058 -0.0012686236</internalNodes>
      <leafValues>-0.03525748 0.21493702 0.063540086 -0.16268723</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1642 -0.01599025 0 -1 1643 -0.043224536 -2 -3 272 -0.0047378615</internalNodes>
      <leafValues>0.6443439 -0.50769573 -0.24995212 0.03547486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1644 0.013490794 0 -1 114 -0.014572634 -2 -3 1645 0.0013471816</internalNodes>
      <leafValues>0.12273587 -0.028881835 -0.32061005 0.07629876</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1646 0.040740885 0 -1 1647 0.6341817 -2 -3 1648 0.0042214384</internalNodes>
      <leafValues>-0.033864003 0.46318278 0.3405757 -0.14560811</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1523 -0.00042913185 0 -1 1649 -0.022385765 -2 -3 1093 0.0032528597</internalNodes>
      <leafValues>-0.5663597 0.051388636 -0.09400905 -0.5640111</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1650 -0.23876488 0 -1 1651 -0.0019106256 -2 -3 1652 -0.00067663967</internalNodes>
      <leafValues>-0.26071742 -0.004582501 -0.26861855 0.1677503</leafValues>
     </_>
     <_>
      <internalNodes>1 2 478 -0.026446788 0 -1 1653 0.00078204705 -2 -3 1654 -0.003078706</internalNodes>
      <leafValues>-0.03972177 0.5534906 0.040872175 -0.10789574</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1655 0.0013445256 0 -1 1656 -3.7847516e-05 -2 -3 888 0.00060071715</internalNodes>
      <leafValues>0.262937 -0.02005809 -0.24240252 -0.004105672</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1657 0.007657198 0 -1 1658 0.0058114063 -2 -3 1447 -0.0017691152</internalNodes>
      <leafValues>-0.021180892 -0.31756985 -0.20225844 0.16724584</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1659 -0.00045535486 0 -1 279 0.0015322072 -2 -3 1208 0.0025509028</internalNodes>
      <leafValues>-0.06354778 0.24456047 -0.11040924 0.07432904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1660 0.0023069857 0 -1 1661 0.020006044 -2 -3 1662 0.06938041</internalNodes>
      <leafValues>-0.01959365 -0.30840132 -0.064297296 0.13539264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 0.013425009 0 -1 1663 -0.11307296 -2 -3 1664 -0.00087502354</internalNodes>
      <leafValues>0.25342536 -0.0070490427 0.10450376 -0.49627486</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1665 0.023824148 0 -1 1666 0.04393595 -2 -3 1667 -0.0025552243</internalNodes>
      <leafValues>0.025089014 -0.40201643 0.4821302 -0.38782373</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1668 -0.028662529 0 -1 1669 0.032294802 -2 -3 1670 -0.062234476</internalNodes>
      <leafValues>-0.296777 0.21980974 0.036924157 -0.31077594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1671 0.032656986 0 -1 1046 0.003719361 -2 -3 1672 -0.00955301</internalNodes>
      <leafValues>0.00059599057 -0.32037035 0.5826842 0.038723614</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1673 -0.010461814 0 -1 1444 0.00082056667 -2 -3 1674 0.00050149136</internalNodes>
      <leafValues>-0.46097308 0.062900856 -0.0483513 0.085670196</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1675 -0.0004570943 0 -1 170 0.0011768909 -2 -3 490 -0.00039766246</internalNodes>
      <leafValues>0.13016257 -0.13617733 0.06755048 -0.14936982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1195 0.006854296 0 -1 1676 -0.0010936323 -2 -3 1528 0.0036490718</internalNodes>
      <leafValues>0.034280602 -0.2268107 0.09815965 -0.23475361</leafValues>
     </_>
     <_>
      <internalNodes>1 2 490 0.0005526263 0 -1 1677 0.004914758 -2 -3 1677 -0.008005699</internalNodes>
      <leafValues>-0.12718357 0.0814255 0.26921514 0.010926873</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1678 -0.088680156 0 -1 1679 -0.015175836 -2 -3 1680 -0.25237122</internalNodes>
      <leafValues>-0.003947671 -0.24328136 -0.94815576 0.22764485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1491 0.0062391125 0 -1 185 -0.0017336813 -2 -3 1681 0.00087973574</internalNodes>
      <leafValues>-0.22108704 0.05916496 -0.03149203 -0.42353556</leafValues>
     </_>
     <_>
      <internalNodes>1 2 185 -8.4337524e-05 0 -1 15 -0.008028114 -2 -3 1055 0.0031006024</internalNodes>
      <leafValues>0.20509629 0.0016510772 -0.030210929 -0.32523674</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1682 -0.018206356 0 -1 1683 -0.051949367 -2 -3 1684 0.05123108</internalNodes>
      <leafValues>0.6753114 0.11417243 -0.0089810295 -0.4190713</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1685 0.039480522 0 -1 1686 0.21539794 -2 -3 870 0.008914205</internalNodes>
      <leafValues>0.03377244 -0.2375897 -0.38241434 0.17356744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1096 -0.015660683 0 -1 1687 -0.0063761426 -2 -3 1688 0.13324866</internalNodes>
      <leafValues>0.8090416 -0.38278314 -0.018799767 0.38409564</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1566 0.008622075 0 -1 1689 -0.011206878 -2 -3 1690 0.014063487</internalNodes>
      <leafValues>-0.18203641 0.011829604 0.21083425 -0.23591489</leafValues>
     </_>
     <_>
      <internalNodes>1 2 521 0.093257755 0 -1 944 -0.018771384 -2 -3 1276 0.004372762</internalNodes>
      <leafValues>-0.19073047 0.011497896 0.37454295 -0.7162886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1691 0.28092375 0 -1 1692 -0.0024540126 -2 -3 1693 0.44347352</internalNodes>
      <leafValues>0.081470735 -0.054336615 -0.50949496 0.06699717</leafValues>
     </_>
     <_>
      <internalNodes>1 2 278 -0.002175425 0 -1 1694 -0.018163767 -2 -3 58 -0.00078007975</internalNodes>
      <leafValues>0.26684463 0.002290109 0.078919075 -0.09457721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1695 -0.11778654 0 -1 1696 -0.15044147 -2 -3 1697 -0.023465179</internalNodes>
      <leafValues>-0.562072 0.66984737 -0.2753512 0.008292535</leafValues>
     </_>
     <_>
      <internalNodes>1 2 770 -0.00010004362 0 -1 1698 0.093061455 -2 -3 1028 0.0017915497</internalNodes>
      <leafValues>0.0034141305 0.20168346 -0.24732956 0.07518724</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1699 0.068029955 0 -1 436 0.00070085406 -2 -3 1700 0.025957039</internalNodes>
      <leafValues>-0.02709307 0.13391836 -0.5805486 0.61263996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1701 0.0034045062 0 -1 1702 -0.014336163 -2 -3 1703 0.0032309343</internalNodes>
      <leafValues>-0.09413703 0.3233371 0.2462918 0.00388519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1231 0.018936202 0 -1 1704 0.0240423 -2 -3 1019 0.004911549</internalNodes>
      <leafValues>-0.07492349 0.25911558 0.13089634 -0.32070774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1705 0.019037785 0 -1 1706 0.008958994 -2 -3 1707 -0.008500466</internalNodes>
      <leafValues>0.020290025 -0.62236774 0.16607927 -0.5313131</leafValues>
     </_>
     <_>
      <internalNodes>1 2 46 0.00535203 0 -1 1708 -0.00048301928 -2 -3 1709 -0.006739154</internalNodes>
      <leafValues>0.06344452 -0.07748998 -0.60031503 -0.061475497</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1710 0.02485133 0 -1 173 -0.0057785325 -2 -3 1711 -0.0007096979</internalNodes>
      <leafValues>-0.22261953 0.026687033 -0.02422127 -0.70300794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1712 -0.024286866 0 -1 1713 -0.16182424 -2 -3 1714 0.0495201</internalNodes>
      <leafValues>0.5617901 -0.52998334 -0.03664491 0.17431736</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1715 0.028007947 0 -1 1716 -0.035547577 -2 -3 1717 -0.12091367</internalNodes>
      <leafValues>0.20779428 -0.028542884 0.76340973 0.0068979138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 548 0.006244135 0 -1 1718 0.02171605 -2 -3 1719 -0.0065874234</internalNodes>
      <leafValues>-0.003657251 0.23968863 0.47417682 -0.4917707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1720 -0.00031505828 0 -1 1721 0.009386118 -2 -3 1722 0.012976162</internalNodes>
      <leafValues>0.06064358 -0.23057233 0.011060167 -0.28324264</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1723 0.0006895946 0 -1 1223 0.0049131084 -2 -3 157 -0.0021028053</internalNodes>
      <leafValues>-0.08091901 0.11387477 -0.24336989 0.13219996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 797 -0.014068143 0 -1 1724 -0.0005371347 -2 -3 1725 -0.12222545</internalNodes>
      <leafValues>0.09856404 -0.060508795 -0.21499345 0.32585242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1726 -0.010094453 0 -1 1583 0.005252079 -2 -3 1727 0.066609554</internalNodes>
      <leafValues>0.03414858 -0.18141137 -0.5491645 0.7033472</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.0022473303 0 -1 1728 8.7285545e-05 -2 -3 1257 -0.006098962</internalNodes>
      <leafValues>-0.17066784 0.04608547 0.1710356 -0.011471106</leafValues>
     </_>
     <_>
      <internalNodes>1 2 576 -0.0342648 0 -1 721 0.009724232 -2 -3 1505 0.00017065807</internalNodes>
      <leafValues>-0.07068805 0.33217376 -0.047397524 0.20819467</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1010 -0.00036670407 0 -1 685 -0.027721774 -2 -3 1729 0.00092942046</internalNodes>
      <leafValues>-0.0023508589 0.21116592 -0.20802008 -0.0016897533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1154 0.0078024007 0 -1 1730 0.005747079 -2 -3 1731 -0.1885756</internalNodes>
      <leafValues>0.018491214 -0.41120905 0.39228496 -0.6522581</leafValues>
     </_>
     <_>
      <internalNodes>1 2 468 0.778283 0 -1 1732 0.071566924 -2 -3 1733 -0.025204636</internalNodes>
      <leafValues>-0.00012156081 0.310089 -0.6779309 -0.09637354</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1734 0.0025090144 0 -1 589 -0.00010601047 -2 -3 1735 -0.11868805</internalNodes>
      <leafValues>0.07110082 -0.049704023 0.78820914 -0.8199068</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1736 0.00032387086 0 -1 1186 0.056603663 -2 -3 1737 -0.08283712</internalNodes>
      <leafValues>-0.024176057 -0.4007598 -0.17852432 0.14413965</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1738 0.011253969 0 -1 1739 0.53121376 -2 -3 1740 -0.006222178</internalNodes>
      <leafValues>-0.036951255 0.6138085 -0.28561395 0.22842629</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1730 -8.129959e-05 0 -1 957 -3.8254475e-05 -2 -3 1730 8.49113e-05</internalNodes>
      <leafValues>0.16246808 -0.08673834 -0.27093044 -0.018099336</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1741 -0.064966835 0 -1 1742 0.0018325737 -2 -3 1743 0.0014104241</internalNodes>
      <leafValues>0.003133927 0.44621736 0.0025809754 -0.19620374</leafValues>
     </_>
     <_>
      <internalNodes>1 2 782 -0.003958664 0 -1 1744 -0.058924362 -2 -3 80 -0.00431264</internalNodes>
      <leafValues>-0.31518707 0.18222901 -0.603241 -0.01818256</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1745 0.14449248 0 -1 1574 -0.037213277 -2 -3 1746 0.058265228</internalNodes>
      <leafValues>-0.6431186 0.01548437 -0.46481624 0.5055435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1747 -0.035017602 0 -1 1748 0.012861058 -2 -3 1749 0.2705369</internalNodes>
      <leafValues>0.8327074 -1.0 -0.016196057 0.3577035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1750 -0.011228306 0 -1 1751 -0.04730759 -2 -3 1752 0.0020483322</internalNodes>
      <leafValues>0.37879327 -0.6447192 -0.050947845 0.07188545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1138 0.008548373 0 -1 272 0.0036127549 -2 -3 1753 -0.033637695</internalNodes>
      <leafValues>0.0038576035 -0.20953716 0.385554 -0.115044974</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>77</maxWeakCount>
    <stageThreshold>-1.0042493</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 45 -0.014141378 0 -1 1533 -0.023655409 -2 -3 708 0.014033496</internalNodes>
      <leafValues>0.21932612 -0.20633525 -0.3979154 -0.087565675</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1754 0.0007623428 0 -1 1755 0.006694358 -2 -3 612 -0.002144019</internalNodes>
      <leafValues>-0.23751342 0.12147838 0.20844968 -0.21098432</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1 -0.031041529 0 -1 1224 0.009214971 -2 -3 1109 -0.10049549</internalNodes>
      <leafValues>-0.1816714 0.105867215 0.35390076 0.00044888238</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1482 0.0036691525 0 -1 1756 0.016627733 -2 -3 1480 0.009391675</internalNodes>
      <leafValues>-0.04992472 -0.3680351 0.12017024 -0.31319076</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1385 0.00043813742 0 -1 1757 0.00054904283 -2 -3 1758 -0.014830453</internalNodes>
      <leafValues>-0.22781402 0.020647503 -0.34162006 0.09136365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1759 -0.07575652 0 -1 454 0.01624063 -2 -3 888 -0.00035757286</internalNodes>
      <leafValues>-0.16227579 0.21284834 -0.11341963 0.11910773</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1044 -0.008473072 0 -1 1760 -0.002887693 -2 -3 447 0.048390567</internalNodes>
      <leafValues>-0.53164965 0.3855702 0.004719991 -0.2654637</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1761 0.019082371 0 -1 1762 0.0020354628 -2 -3 1763 -0.0015051736</internalNodes>
      <leafValues>0.090010114 -0.10954322 0.0398023 -0.2872573</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1764 0.04177174 0 -1 80 0.0025297608 -2 -3 1765 0.00048626866</internalNodes>
      <leafValues>0.061286505 -0.18266746 -0.39091375 -0.018644212</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1001 -0.0048012426 0 -1 1766 0.0072861873 -2 -3 1767 0.0006319056</internalNodes>
      <leafValues>-0.31196517 0.14795317 0.06892982 -0.14789113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1768 -0.11191924 0 -1 1474 -0.038155276 -2 -3 1769 -0.020636313</internalNodes>
      <leafValues>-0.619502 0.44597393 -0.11634036 0.0505464</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1770 0.045034714 0 -1 1771 -0.010543097 -2 -3 1772 -0.005672639</internalNodes>
      <leafValues>0.02512494 -0.14812644 0.41500852 0.056855384</leafValues>
     </_>
     <_>
      <internalNodes>1 2 471 0.005877261 0 -1 1773 -0.0011954315 -2 -3 1191 -0.0024364712</internalNodes>
      <leafValues>0.038149938 -0.14847335 -0.39075837 0.122352906</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1284 0.0049026255 0 -1 1386 -0.006177482 -2 -3 1774 0.008599884</internalNodes>
      <leafValues>0.14281984 -0.09981033 -0.18157421 0.17602134</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 0.00856113 0 -1 1775 -0.005612963 -2 -3 1776 0.003743687</internalNodes>
      <leafValues>0.057120975 -0.11532075 0.2787785 -0.090094805</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1777 -0.18482408 0 -1 1778 -0.0034407987 -2 -3 1779 0.016285148</internalNodes>
      <leafValues>-0.02223793 -0.33859333 0.06871559 -0.46860105</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 -0.0042863935 0 -1 1780 -0.015073701 -2 -3 1781 -0.0048528994</internalNodes>
      <leafValues>0.13212013 -0.24311323 0.107846476 -0.04699025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1782 -0.002374732 0 -1 1256 0.0017438296 -2 -3 1783 0.0054432037</internalNodes>
      <leafValues>0.038965236 0.3479678 -0.057607185 0.13916485</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1784 0.00095923396 0 -1 1023 0.005903488 -2 -3 1785 0.015293691</internalNodes>
      <leafValues>0.04206643 -0.272779 -0.26819995 0.2851865</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1786 -0.05106453 0 -1 1787 -0.13673317 -2 -3 374 0.016815735</internalNodes>
      <leafValues>0.76588875 -0.5549859 0.017240494 -0.47006541</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1788 0.00047707045 0 -1 6 -0.0068123136 -2 -3 592 -0.0032444233</internalNodes>
      <leafValues>0.12131244 -0.14178295 -0.6230095 0.06926616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1789 -0.008052728 0 -1 662 0.002755504 -2 -3 462 0.0015098935</internalNodes>
      <leafValues>-0.58193266 0.32823586 -0.03010683 0.11519842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 -0.0007988444 0 -1 1790 -0.00055302784 -2 -3 1791 -0.0018030943</internalNodes>
      <leafValues>0.2278517 -0.057884224 0.059482902 -0.100642174</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1792 -0.017511375 0 -1 305 0.00091872073 -2 -3 1793 0.15234408</internalNodes>
      <leafValues>-0.030911393 0.46186268 -0.14500043 0.024552347</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1794 0.00062903087 0 -1 1129 -0.0008280604 -2 -3 1700 0.0017674393</internalNodes>
      <leafValues>-0.044155948 0.15458591 0.036935885 -0.20788728</leafValues>
     </_>
     <_>
      <internalNodes>1 2 960 0.012010029 0 -1 1795 0.00722906 -2 -3 1796 0.028084287</internalNodes>
      <leafValues>-0.035384174 0.121318005 -0.3295676 -0.025989858</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1797 0.08322534 0 -1 1113 0.0019872324 -2 -3 1798 -0.15460429</internalNodes>
      <leafValues>-0.041375343 0.091739714 1.0 -0.8278662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 369 -0.0044872197 0 -1 1799 -0.022338968 -2 -3 963 -0.019906748</internalNodes>
      <leafValues>0.5161004 -0.2899306 -0.27318063 0.034220755</leafValues>
     </_>
     <_>
      <internalNodes>1 2 766 0.00085751613 0 -1 1800 0.0068776663 -2 -3 1801 -0.00045261858</internalNodes>
      <leafValues>-0.115549974 0.092147894 0.31723925 0.009108799</leafValues>
     </_>
     <_>
      <internalNodes>1 2 685 0.0035524254 0 -1 212 -0.033965148 -2 -3 1802 0.0014439683</internalNodes>
      <leafValues>-0.19669314 0.026026092 -0.8864375 0.7254709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1803 -0.050913222 0 -1 1804 -0.13786548 -2 -3 1805 0.00018729188</internalNodes>
      <leafValues>0.73631257 -0.780147 0.052146494 -0.08895898</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1806 -0.2709758 0 -1 1807 -0.002664736 -2 -3 1808 -0.021000447</internalNodes>
      <leafValues>-1.0 0.47973314 -0.3213719 0.002286031</leafValues>
     </_>
     <_>
      <internalNodes>1 2 152 0.008330657 0 -1 1809 -0.0015783301 -2 -3 1810 -0.011430845</internalNodes>
      <leafValues>-0.115020745 0.035679154 0.5926414 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1811 -0.0066983597 0 -1 1812 -0.0012617543 -2 -3 1193 -0.003564204</internalNodes>
      <leafValues>0.054694984 -0.09495583 -0.3032734 0.24247552</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1813 -0.4933442 0 -1 1814 0.0208125 -2 -3 1815 0.337361</internalNodes>
      <leafValues>-0.5364568 0.4980376 0.015503166 -0.7533494</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1816 0.0033480236 0 -1 1817 -0.037256032 -2 -3 1818 -0.025161587</internalNodes>
      <leafValues>-0.27455434 -0.013269828 0.26501673 -0.0054163975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1819 0.011411238 0 -1 1820 -0.0021807165 -2 -3 1821 0.10877915</internalNodes>
      <leafValues>-0.07806965 0.053413305 -0.9698473 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 239 0.0006965337 0 -1 1223 0.0020048597 -2 -3 1822 -0.001431402</internalNodes>
      <leafValues>-0.10289454 0.07175564 -0.120176524 0.15649766</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1823 0.00073865894 0 -1 1824 0.0030512244 -2 -3 1755 -0.0018007695</internalNodes>
      <leafValues>-0.014318563 0.1823659 0.05371009 -0.16026571</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1825 -0.0005110948 0 -1 1826 -0.020762958 -2 -3 1827 0.001317585</internalNodes>
      <leafValues>-0.08368255 0.098098956 -0.023149304 -0.36035842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.012349351 0 -1 1828 0.01704821 -2 -3 1829 0.22945812</internalNodes>
      <leafValues>-0.020748416 0.17082085 -0.9146057 0.79130167</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1830 0.0021184199 0 -1 1831 0.011777779 -2 -3 1832 0.002737577</internalNodes>
      <leafValues>0.060477663 -0.20961806 -0.47762683 -0.05506107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1833 -0.029051624 0 -1 1453 0.026631307 -2 -3 537 -0.27711102</internalNodes>
      <leafValues>0.64602214 -0.58460826 -0.8048902 -0.0062224157</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1834 -0.00049387733 0 -1 267 -0.013159635 -2 -3 482 0.030413382</internalNodes>
      <leafValues>-0.25633225 0.019801421 -0.87607425 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1755 -0.016317211 0 -1 1835 0.0060754167 -2 -3 1836 -0.0005341767</internalNodes>
      <leafValues>0.013763704 0.5972783 0.045633562 -0.08110312</leafValues>
     </_>
     <_>
      <internalNodes>1 2 436 -0.008588653 0 -1 1837 0.14817536 -2 -3 1838 0.099736705</internalNodes>
      <leafValues>-0.6853905 0.4424193 0.016482765 -0.51940775</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1839 -0.0041873846 0 -1 1840 -0.12219401 -2 -3 1841 0.003557051</internalNodes>
      <leafValues>-0.04667653 0.08208486 -0.6028869 0.18393524</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1842 0.02653336 0 -1 1843 -0.011826772 -2 -3 1844 0.0010026797</internalNodes>
      <leafValues>-0.18850584 0.008236431 -0.050525665 0.15425317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1845 -0.06755254 0 -1 898 0.0020224773 -2 -3 1846 -0.023285497</internalNodes>
      <leafValues>0.3881396 -0.18172765 0.21662143 -0.035739683</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1847 0.001916057 0 -1 266 0.003857472 -2 -3 1848 -0.10881592</internalNodes>
      <leafValues>-0.16080898 0.103997335 0.6336069 0.032038834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 266 -0.0063641504 0 -1 1849 -0.0041978965 -2 -3 1810 0.022599187</internalNodes>
      <leafValues>-0.06965468 0.333066 -0.0156053305 -0.71955216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 837 -0.0016282331 0 -1 1850 0.014547835 -2 -3 1851 -0.005746944</internalNodes>
      <leafValues>-0.27905872 0.064057775 0.263445 0.009361855</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1588 0.0018172078 0 -1 743 -0.000591118 -2 -3 1852 0.026867757</internalNodes>
      <leafValues>0.022224708 -0.13994996 0.18735385 -0.31994992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1853 -0.0020550862 0 -1 1854 -0.021914825 -2 -3 1855 0.011336306</internalNodes>
      <leafValues>-0.7895637 0.06628746 -0.17161913 0.04725049</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1856 0.011175978 0 -1 1857 0.12599519 -2 -3 1858 -0.005272816</internalNodes>
      <leafValues>-0.1140942 0.100815795 -0.33946073 -0.004104909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1046 0.006613304 0 -1 1859 0.000894744 -2 -3 1860 0.00550582</internalNodes>
      <leafValues>0.05767673 -0.080663435 -0.913007 0.086541705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1861 -0.004128538 0 -1 1607 0.057955824 -2 -3 1862 -0.01406661</internalNodes>
      <leafValues>-0.15646748 0.34750536 0.40697405 0.016266685</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.017840557 0 -1 1863 0.00010940137 -2 -3 1864 -0.07145441</internalNodes>
      <leafValues>-0.103845276 0.04160143 -0.5907228 0.2018437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1865 0.006184822 0 -1 1866 0.068062864 -2 -3 542 0.021162914</internalNodes>
      <leafValues>-0.04104371 0.3876368 0.19048901 -0.4062904</leafValues>
     </_>
     <_>
      <internalNodes>1 2 345 -0.0002897295 0 -1 1867 0.0022612275 -2 -3 749 0.00043441387</internalNodes>
      <leafValues>-0.1835521 0.11574639 -0.010149458 0.15463227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1868 -9.422669e-05 0 -1 1333 0.005204538 -2 -3 930 0.016287347</internalNodes>
      <leafValues>0.06797958 -0.35961348 -0.062208325 -0.5009397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1869 0.074285164 0 -1 18 -0.009888405 -2 -3 1870 0.19668366</internalNodes>
      <leafValues>0.40580353 0.002549245 -0.31734708 0.44887963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1871 -0.0015906068 0 -1 1872 0.0256047 -2 -3 1873 -0.022930408</internalNodes>
      <leafValues>0.14194153 -0.18864344 -0.36769673 -0.019140905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1874 0.14819112 0 -1 430 -0.01610379 -2 -3 1875 0.04105194</internalNodes>
      <leafValues>-0.6203318 0.016295439 -0.42995697 0.9385513</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1876 0.18544865 0 -1 1877 0.023999028 -2 -3 1878 0.45620477</internalNodes>
      <leafValues>0.0027009272 -0.41725746 0.69800943 -1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1879 -0.034251474 0 -1 1300 -0.011096603 -2 -3 756 -0.0027253365</internalNodes>
      <leafValues>-0.50048333 0.4996611 -0.1993801 0.010682668</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1880 0.010714897 0 -1 756 0.0010409134 -2 -3 1881 0.0061247842</internalNodes>
      <leafValues>0.037076626 -0.13173638 -0.6306414 0.06329515</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1882 0.0009799846 0 -1 1883 0.0012276872 -2 -3 1884 -0.0011332136</internalNodes>
      <leafValues>-0.19810516 0.051457647 0.13258913 -0.035528935</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1885 -0.029535158 0 -1 1886 -0.013498124 -2 -3 1887 -0.029305516</internalNodes>
      <leafValues>0.023993066 -0.1724041 -0.49841112 0.0913289</leafValues>
     </_>
     <_>
      <internalNodes>1 2 727 -0.00012643066 0 -1 1888 0.0011604857 -2 -3 1044 0.0014500248</internalNodes>
      <leafValues>-0.041760046 0.21878284 -0.13790077 0.113095924</leafValues>
     </_>
     <_>
      <internalNodes>1 2 257 0.0084881615 0 -1 1889 -0.08313888 -2 -3 1890 0.042082824</internalNodes>
      <leafValues>0.58846474 0.004493936 -0.54154265 0.3594113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1891 0.0069290157 0 -1 1892 0.027111882 -2 -3 1893 -0.023117004</internalNodes>
      <leafValues>-0.0030442474 0.34553084 0.5017001 -0.68203</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1894 -0.0025198413 0 -1 1895 -0.0060728085 -2 -3 235 -0.0043448224</internalNodes>
      <leafValues>-0.2606628 0.089010276 0.19655876 -0.10440239</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -0.004236345 0 -1 1896 -0.01195444 -2 -3 1877 -0.017923977</internalNodes>
      <leafValues>-0.010266496 -0.35100085 -0.46342596 0.04180712</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1897 -0.1791956 0 -1 1898 -0.03409998 -2 -3 1899 0.0028102172</internalNodes>
      <leafValues>-0.91732174 -0.1871405 -0.033382293 0.10585591</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1900 0.013057983 0 -1 1901 -0.00041036686 -2 -3 1902 0.0573321</internalNodes>
      <leafValues>0.06214948 -0.06707678 -0.6818684 0.8643825</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1903 0.39951992 0 -1 1904 -0.0591461 -2 -3 1905 0.022410061</internalNodes>
      <leafValues>-0.49448448 0.013525129 -0.7319825 0.93444556</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>76</maxWeakCount>
    <stageThreshold>-0.984105</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 71 0.003027522 0 -1 732 -0.00049014436 -2 -3 1906 0.052442558</internalNodes>
      <leafValues>-0.18178122 -0.40568927 -0.1352718 0.3045822</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1618 0.007450374 0 -1 1905 -0.022673625 -2 -3 1907 0.009741543</internalNodes>
      <leafValues>0.027504265 -0.18135878 -0.09150987 0.25551727</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 0.0018151526 0 -1 1908 -0.0028047357 -2 -3 321 0.00061886956</internalNodes>
      <leafValues>0.06705065 -0.2033041 -0.10336293 0.17754146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 22 -0.0010335105 0 -1 1909 0.008496702 -2 -3 273 -0.002105804</internalNodes>
      <leafValues>0.12502386 -0.14870577 0.15218073 -0.21934639</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1910 0.057391554 0 -1 1911 0.0030825876 -2 -3 1124 -0.027453832</internalNodes>
      <leafValues>-0.012893076 -0.25933963 0.28737566 -0.08597517</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 -0.032705434 0 -1 194 0.00032723983 -2 -3 779 -0.07362067</internalNodes>
      <leafValues>-0.04071712 0.35623172 -0.11218906 0.049016148</leafValues>
     </_>
     <_>
      <internalNodes>1 2 882 0.0026437603 0 -1 1912 0.015223624 -2 -3 1913 -0.0016416134</internalNodes>
      <leafValues>-0.12610923 0.12292389 -0.17158265 0.15643321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1109 0.12163302 0 -1 173 -0.004037695 -2 -3 177 -0.0091669895</internalNodes>
      <leafValues>-0.2902244 0.0031175972 -0.37257046 0.3590356</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1137 -0.00795882 0 -1 1914 0.0046210107 -2 -3 1915 -0.002647152</internalNodes>
      <leafValues>0.03927446 -0.32393563 0.14381412 -0.028887026</leafValues>
     </_>
     <_>
      <internalNodes>1 2 909 -0.01149614 0 -1 1916 -0.020568414 -2 -3 1383 0.00060079794</internalNodes>
      <leafValues>0.6239631 -0.31606355 0.082333155 -0.094498634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1917 -0.0452253 0 -1 192 0.019516036 -2 -3 890 -0.0018957036</internalNodes>
      <leafValues>-0.096907906 0.06865698 0.41128293 -0.013643909</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1918 -0.0012791227 0 -1 1919 0.10658347 -2 -3 1920 -0.006163382</internalNodes>
      <leafValues>-0.14034389 0.45582008 0.21867667 9.8606346e-05</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1043 0.035829455 0 -1 1921 -0.014411144 -2 -3 1922 -0.004241061</internalNodes>
      <leafValues>-0.30571523 -0.0048392382 0.2546109 -0.767603</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 -0.0003492405 0 -1 370 -0.10640833 -2 -3 1923 -0.00021236177</internalNodes>
      <leafValues>0.44105074 0.035537604 0.06306084 -0.1617678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1924 -0.1869953 0 -1 1925 0.05438663 -2 -3 1926 0.01786455</internalNodes>
      <leafValues>-0.78264594 0.10734247 0.016768618 -0.49762437</leafValues>
     </_>
     <_>
      <internalNodes>1 2 62 -0.011105867 0 -1 1927 -0.0053714146 -2 -3 1928 -8.6431224e-05</internalNodes>
      <leafValues>0.20889126 -0.05149991 0.35017958 -0.0158594</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1929 8.478123e-05 0 -1 547 0.0019893579 -2 -3 1930 -0.0023807143</internalNodes>
      <leafValues>-0.1725247 0.04024337 0.18577053 -0.06955051</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1931 -0.012762301 0 -1 233 0.004986575 -2 -3 1106 0.004809062</internalNodes>
      <leafValues>0.012462117 0.26356307 -0.008824257 -0.21687973</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1932 -0.15525565 0 -1 1933 -0.0068628844 -2 -3 660 0.0039893645</internalNodes>
      <leafValues>0.4900238 -0.5720344 0.020198872 -0.40835816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.00091692654 0 -1 1934 -0.0035894979 -2 -3 1781 -0.00049366686</internalNodes>
      <leafValues>0.0667288 -0.16222295 0.14352404 -0.21853442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1935 -0.03446894 0 -1 1936 -0.0002442832 -2 -3 1937 -0.009006329</internalNodes>
      <leafValues>0.013262664 -0.1550701 -0.37413248 0.20974271</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1938 0.24925163 0 -1 756 -0.0007575728 -2 -3 1939 -0.004757354</internalNodes>
      <leafValues>-0.107313804 0.03633551 -0.70001 0.42959216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 -0.0011797377 0 -1 1940 0.020545036 -2 -3 1941 0.007363223</internalNodes>
      <leafValues>-0.03257551 0.2979581 -0.014983511 -0.36956778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1942 -0.008611208 0 -1 1943 0.029787809 -2 -3 1944 -9.322225e-05</internalNodes>
      <leafValues>-0.52026397 0.23207635 0.061322913 -0.06979104</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1945 -0.012493983 0 -1 1946 -0.11495791 -2 -3 1947 0.0021877526</internalNodes>
      <leafValues>-0.33369035 0.3379499 0.019622698 -0.1648113</leafValues>
     </_>
     <_>
      <internalNodes>1 2 331 -0.00041962403 0 -1 221 0.0007752441 -2 -3 1948 0.01356814</internalNodes>
      <leafValues>-0.24790765 0.003926227 0.013187053 0.29059678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 989 0.02309537 0 -1 1949 0.066944726 -2 -3 1950 0.0030314615</internalNodes>
      <leafValues>-0.0063867727 -0.33812118 -0.010644533 0.38345948</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1951 -0.05392158 0 -1 1952 0.027859371 -2 -3 1953 -1.0464296</internalNodes>
      <leafValues>-0.8541237 1.0 0.6974734 -0.0002135875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1954 -0.024898209 0 -1 1955 -0.033237547 -2 -3 1956 -0.02092475</internalNodes>
      <leafValues>0.1261257 -0.87515205 0.011514082 -0.64885795</leafValues>
     </_>
     <_>
      <internalNodes>1 2 201 0.0019609537 0 -1 1957 0.0052292394 -2 -3 1958 -0.28620064</internalNodes>
      <leafValues>-0.01592204 0.15318197 0.80408716 -0.2665875</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 -0.016469713 0 -1 1959 -0.002187138 -2 -3 1960 -0.06766315</internalNodes>
      <leafValues>-0.27801937 0.4134725 0.5772522 -0.020945128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1961 -0.0019934354 0 -1 1962 -0.0042334567 -2 -3 1963 0.06848861</internalNodes>
      <leafValues>-0.18623182 0.16213754 -0.023977727 -0.6227771</leafValues>
     </_>
     <_>
      <internalNodes>1 2 666 -0.045483775 0 -1 431 0.0070138564 -2 -3 1964 0.00042324254</internalNodes>
      <leafValues>-0.23016788 0.24756037 -0.04168834 0.10492585</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1965 0.013861109 0 -1 1634 -0.0029699854 -2 -3 1966 0.00246645</internalNodes>
      <leafValues>-0.3897949 0.032361533 0.11711244 -0.3501878</leafValues>
     </_>
     <_>
      <internalNodes>1 2 722 -0.3735384 0 -1 1967 0.00090683403 -2 -3 211 -0.0048665325</internalNodes>
      <leafValues>0.36532667 -0.76039225 0.08424641 -0.054444045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1836 -0.0006982699 0 -1 646 -0.0036557326 -2 -3 1790 0.00022486072</internalNodes>
      <leafValues>0.2861024 0.022391787 -0.14826341 0.047589894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1968 -0.029187676 0 -1 1969 -0.015291452 -2 -3 51 0.11517461</internalNodes>
      <leafValues>-0.49429515 0.83643204 -0.12664215 0.03184711</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1970 0.00069735065 0 -1 1971 0.0019422121 -2 -3 13 0.005072109</internalNodes>
      <leafValues>0.016533716 0.2840048 -0.028690664 -0.78062874</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1633 0.010850409 0 -1 429 -0.025784295 -2 -3 1972 -0.003654616</internalNodes>
      <leafValues>-0.7181827 0.014548785 -0.012629092 -0.73748016</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1361 -0.013413772 0 -1 986 -0.017234273 -2 -3 1973 -0.01174053</internalNodes>
      <leafValues>0.3302524 -0.13509868 -0.18519013 0.0057446733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1748 0.040187728 0 -1 1974 -0.07967964 -2 -3 159 0.00307671</internalNodes>
      <leafValues>0.39163527 -0.020751398 0.524007 -0.58211213</leafValues>
     </_>
     <_>
      <internalNodes>1 2 780 -0.010983058 0 -1 1975 -0.20547259 -2 -3 1976 0.012550652</internalNodes>
      <leafValues>0.030000975 -0.40998322 0.036868975 -0.28132725</leafValues>
     </_>
     <_>
      <internalNodes>1 2 261 -0.00089479936 0 -1 1977 0.002435506 -2 -3 957 -0.0030278978</internalNodes>
      <leafValues>-0.28574756 0.047036227 -0.22624378 0.06007882</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1978 -0.013367869 0 -1 1358 0.0075553046 -2 -3 1979 -0.002204171</internalNodes>
      <leafValues>0.27720633 -0.26888174 -0.194253 0.0075122216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1278 -0.004173369 0 -1 700 -0.0008111623 -2 -3 700 0.00055412273</internalNodes>
      <leafValues>-0.29262546 0.14865422 0.01611972 -0.16713886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1980 -0.15510283 0 -1 1981 0.038148426 -2 -3 1982 -0.04149285</internalNodes>
      <leafValues>-0.6551622 0.8199025 -0.95933336 0.011147045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 964 0.0010809978 0 -1 533 -4.4012944e-05 -2 -3 1716 0.019662924</internalNodes>
      <leafValues>0.02561774 -0.11615136 0.007985527 0.28052658</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1983 -0.06832692 0 -1 1984 0.1000452 -2 -3 1985 -0.02111657</internalNodes>
      <leafValues>-0.067954384 -0.52530354 -0.3530675 0.03768102</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.0024610409 0 -1 185 -0.0020450763 -2 -3 1497 -0.017278329</internalNodes>
      <leafValues>-0.28533062 -0.011567745 0.32193685 -0.028867548</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1986 0.014804171 0 -1 393 -0.03275259 -2 -3 677 0.025272889</internalNodes>
      <leafValues>-0.2975265 0.01703233 -0.8068548 0.870743</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1987 -0.12565383 0 -1 1988 -0.23211685 -2 -3 1989 -8.5300475e-05</internalNodes>
      <leafValues>-0.61193675 0.30795997 0.021993848 -0.11306317</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1990 -0.03786947 0 -1 1991 -0.13249129 -2 -3 1462 0.0028288523</internalNodes>
      <leafValues>0.06783248 -0.18179159 -0.017536893 0.15186961</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1682 -0.020011578 0 -1 1992 -0.117884874 -2 -3 515 0.00085721473</internalNodes>
      <leafValues>-0.061181344 0.3619728 0.0023006292 -0.22603844</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1428 -0.00024672004 0 -1 1993 0.02766056 -2 -3 1994 -0.003460879</internalNodes>
      <leafValues>-0.14761461 0.1301835 0.15622008 -0.096147045</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1995 -7.2022354e-05 0 -1 1996 -0.021126255 -2 -3 1997 0.0111387335</internalNodes>
      <leafValues>0.14455633 -0.0384053 -0.010493072 -0.30811912</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1998 0.009509829 0 -1 865 -0.0033811145 -2 -3 1999 0.035321947</internalNodes>
      <leafValues>-0.06641358 0.07801924 -0.09126822 -0.6953055</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 -0.0003194686 0 -1 2000 0.0018913453 -2 -3 36 0.0002116209</internalNodes>
      <leafValues>-0.07672968 0.20436203 -0.14527205 0.031142946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2001 0.004037223 0 -1 2002 0.012032974 -2 -3 2003 -0.0005891983</internalNodes>
      <leafValues>-0.02294699 -0.32087094 -0.009992364 0.195498</leafValues>
     </_>
     <_>
      <internalNodes>1 2 580 0.002407651 0 -1 239 0.00042503275 -2 -3 1224 0.00842251</internalNodes>
      <leafValues>-0.11339967 0.06552846 0.17798339 -0.20591778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2004 -0.011009171 0 -1 1424 -0.039790154 -2 -3 2005 -0.02863337</internalNodes>
      <leafValues>-0.44540894 0.13791697 -0.52515185 -0.024423283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 750 -0.0144239515 0 -1 2006 -0.007120667 -2 -3 2007 -0.0030644499</internalNodes>
      <leafValues>0.9168416 -0.6882329 -0.12755363 0.033409845</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1720 -0.00026689866 0 -1 273 0.0015874072 -2 -3 2008 -0.06731005</internalNodes>
      <leafValues>-0.03062438 0.13789693 -0.28158215 0.0007289615</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 -0.00669908 0 -1 2009 0.00055513566 -2 -3 2010 -0.052109577</internalNodes>
      <leafValues>0.2447172 -0.18238722 -0.46345928 -0.011113333</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1364 -0.7686379 0 -1 2011 0.003437716 -2 -3 422 -0.04289727</internalNodes>
      <leafValues>0.6348337 -0.4052547 -0.6371425 -0.003521595</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2012 0.0048717353 0 -1 2013 0.016656313 -2 -3 2014 -0.010157215</internalNodes>
      <leafValues>0.021793304 -0.7553773 0.19632782 -0.40302566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2015 -0.0027837749 0 -1 2016 -0.11095835 -2 -3 2017 -0.0023081368</internalNodes>
      <leafValues>-0.16981776 0.21920836 -0.1903281 0.0050127762</leafValues>
     </_>
     <_>
      <internalNodes>1 2 898 -0.0001939241 0 -1 2018 0.0003253408 -2 -3 552 -0.0010155991</internalNodes>
      <leafValues>0.12713909 -0.08258546 0.036660954 -0.18155469</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1627 0.046926774 0 -1 2019 -0.03849782 -2 -3 2020 -0.011853232</internalNodes>
      <leafValues>0.5548095 -0.021767626 -0.7072982 0.33180687</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2021 -0.046862006 0 -1 2022 -0.0023254002 -2 -3 2023 -0.004142246</internalNodes>
      <leafValues>-0.017134532 -0.5029996 0.4704005 0.04573632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 637 -0.0022966317 0 -1 2024 -0.06107811 -2 -3 2025 0.022800399</internalNodes>
      <leafValues>0.009252569 0.30060753 -0.0051034587 -0.19609039</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2026 0.015925061 0 -1 2027 -0.0076311417 -2 -3 2028 -0.0015360474</internalNodes>
      <leafValues>-0.0150308665 -0.35888645 -0.13372086 0.17516539</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.011519544 0 -1 2029 -0.0022742741 -2 -3 2030 0.0012493737</internalNodes>
      <leafValues>-0.1574501 0.011908224 -0.088930555 0.3476716</leafValues>
     </_>
     <_>
      <internalNodes>1 2 568 0.008507488 0 -1 2031 -0.0030815774 -2 -3 2032 -0.007062911</internalNodes>
      <leafValues>0.081497215 -0.044909824 0.33997184 -0.58554107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2033 0.0024066952 0 -1 2034 0.00037436734 -2 -3 364 0.0034776393</internalNodes>
      <leafValues>0.0602373 -0.1580645 -0.242842 0.19881089</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2035 -0.04343441 0 -1 581 8.305184e-05 -2 -3 563 -0.005227919</internalNodes>
      <leafValues>-0.13944171 0.030295983 -0.39472204 0.11875065</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2036 -0.0025286488 0 -1 1564 -0.12306811 -2 -3 1081 -0.00112804</internalNodes>
      <leafValues>-0.7409506 0.11315038 0.09510172 -0.10199373</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>79</maxWeakCount>
    <stageThreshold>-0.97668654</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 1110 -0.007688923 0 -1 22 -0.0036413916 -2 -3 753 -0.0014188425</internalNodes>
      <leafValues>0.18785453 -0.21341464 -0.04653568 -0.3844367</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2037 -0.07964213 0 -1 2038 0.026735093 -2 -3 135 -0.07986839</internalNodes>
      <leafValues>0.008817939 0.42208406 0.39731422 -0.11138479</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1155 0.01610087 0 -1 2039 -0.010064113 -2 -3 2040 0.00043390755</internalNodes>
      <leafValues>0.051391754 -0.16094323 -0.104493484 0.20032872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1409 0.0075860564 0 -1 1847 0.0040713386 -2 -3 2041 0.0024738437</internalNodes>
      <leafValues>-0.036137674 0.13320628 -0.21191025 0.2563927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 773 -0.0246086 0 -1 2042 -0.0032958472 -2 -3 2043 -0.1386138</internalNodes>
      <leafValues>0.472645 -0.1534875 -0.112047 0.06740831</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2044 -0.021893345 0 -1 2045 -0.085268244 -2 -3 275 0.011589776</internalNodes>
      <leafValues>0.2745944 -0.31570342 0.039857868 -0.37643287</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1899 -0.011209199 0 -1 1258 -0.002689592 -2 -3 2046 -0.0001014202</internalNodes>
      <leafValues>0.30566552 -0.06709378 0.03438419 -0.12636794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 764 -0.018666146 0 -1 2047 -0.003847702 -2 -3 261 8.286718e-05</internalNodes>
      <leafValues>-0.28997532 0.30693886 -0.09225512 0.048310816</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2048 0.00064583786 0 -1 766 0.0007812898 -2 -3 92 -0.0010145287</internalNodes>
      <leafValues>-0.15786074 0.083412334 -0.22169572 0.11438216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2049 -0.0048447764 0 -1 2050 0.004614694 -2 -3 2051 0.009775747</internalNodes>
      <leafValues>-0.30425364 0.024047228 -0.08234433 0.11619992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2052 0.013938379 0 -1 746 0.00714637 -2 -3 2053 -0.02753235</internalNodes>
      <leafValues>-0.02187483 0.14230898 -0.05855173 -0.48197496</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1125 -0.107343994 0 -1 1655 0.037562065 -2 -3 2054 -0.016812436</internalNodes>
      <leafValues>-0.44092855 0.33234483 0.20857096 -0.011360635</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2055 0.00048634902 0 -1 2056 -0.002410254 -2 -3 2057 -0.049689353</internalNodes>
      <leafValues>0.034461796 -0.21805237 -0.21915583 0.0693323</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2058 0.00843524 0 -1 2059 0.019201737 -2 -3 608 -0.0047724713</internalNodes>
      <leafValues>-0.017350294 0.16711321 0.01752081 -0.2793283</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2060 0.13117136 0 -1 549 -0.00032989495 -2 -3 2061 0.0027641216</internalNodes>
      <leafValues>-0.17629538 0.011992985 0.2377394 -0.031057192</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2062 -0.098579854 0 -1 1466 -0.010059075 -2 -3 1191 0.0020875433</internalNodes>
      <leafValues>0.23035982 -0.08990154 0.12705882 -0.16439877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2063 0.0053482014 0 -1 2064 0.03198684 -2 -3 1756 -0.030265111</internalNodes>
      <leafValues>-0.05839985 0.21422172 -0.5438128 0.14930913</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1294 0.0025056568 0 -1 2065 0.0023718704 -2 -3 2066 -0.0076147798</internalNodes>
      <leafValues>-0.026356379 -0.33569515 -0.2711638 0.13015881</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2067 0.00421454 0 -1 2068 0.045031913 -2 -3 2069 0.008784045</internalNodes>
      <leafValues>-0.01904606 -0.33771068 0.13000444 -0.47127435</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 0.0005718165 0 -1 2070 -0.26843935 -2 -3 2071 0.012251183</internalNodes>
      <leafValues>-0.58989644 0.035777517 -0.19879916 0.2663542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 0.00026942958 0 -1 463 -0.0016890882 -2 -3 80 -0.0015636963</internalNodes>
      <leafValues>0.024340183 -0.24007577 -0.33297512 0.06875325</leafValues>
     </_>
     <_>
      <internalNodes>1 2 556 0.04628261 0 -1 236 -0.011641491 -2 -3 1044 -0.0018131977</internalNodes>
      <leafValues>-0.103395745 0.046112575 -0.2554782 0.33697397</leafValues>
     </_>
     <_>
      <internalNodes>1 2 972 0.0012644965 0 -1 782 0.0033290728 -2 -3 770 -0.014270894</internalNodes>
      <leafValues>-0.11954558 0.075668775 -0.27959266 0.14101738</leafValues>
     </_>
     <_>
      <internalNodes>1 2 739 -8.881443e-05 0 -1 170 -0.0008117261 -2 -3 2072 0.009339624</internalNodes>
      <leafValues>-0.1411518 0.09823772 -0.18592665 0.12818842</leafValues>
     </_>
     <_>
      <internalNodes>1 2 924 0.008673454 0 -1 2073 -0.0073399274 -2 -3 2074 -0.0033124918</internalNodes>
      <leafValues>0.118403986 -0.0749259 0.019542787 0.34132168</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2075 -0.030447735 0 -1 2076 -0.3558135 -2 -3 2077 -9.698672e-05</internalNodes>
      <leafValues>-0.35342535 0.123601116 0.07467187 -0.060169667</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2078 0.011536069 0 -1 2079 0.009328172 -2 -3 278 -0.0135960635</internalNodes>
      <leafValues>0.018465206 -0.23227431 0.61120915 -0.8953993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2080 -0.006416413 0 -1 2081 -0.00070024445 -2 -3 1336 -0.0019937912</internalNodes>
      <leafValues>0.20297268 -0.066322066 0.060260955 -0.10982177</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2082 -0.018995203 0 -1 2083 -5.280196e-05 -2 -3 171 0.023256639</internalNodes>
      <leafValues>-0.56498736 0.3182644 0.022330934 -0.37291136</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2084 0.003964898 0 -1 2085 -0.0012741301 -2 -3 2086 0.027992066</internalNodes>
      <leafValues>-0.07353665 0.062135633 -0.37864804 0.07060562</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1192 -0.0008713936 0 -1 1291 0.0006142489 -2 -3 2087 0.046948247</internalNodes>
      <leafValues>0.09942321 -0.12443752 -0.12957202 0.3848311</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1265 0.00013754437 0 -1 1550 0.00039536023 -2 -3 2088 -0.1933347</internalNodes>
      <leafValues>-0.06862622 0.08824194 0.4625726 -0.1803191</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2089 0.021557506 0 -1 1835 0.010169362 -2 -3 2090 0.003667493</internalNodes>
      <leafValues>-0.010834908 -0.36233553 -0.05189087 0.36236942</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1346 -0.12545803 0 -1 761 -0.043436177 -2 -3 878 8.152341e-05</internalNodes>
      <leafValues>-0.76727116 0.5014478 -0.065767236 0.053512834</leafValues>
     </_>
     <_>
      <internalNodes>1 2 878 -9.639196e-05 0 -1 2091 0.008810361 -2 -3 878 8.058055e-05</internalNodes>
      <leafValues>0.105163604 -0.25377643 -0.262878 3.8684102e-05</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.00050382706 0 -1 1830 -0.00043292448 -2 -3 2092 0.021643545</internalNodes>
      <leafValues>-0.013724948 -0.23067741 -0.010707378 0.18063894</leafValues>
     </_>
     <_>
      <internalNodes>1 2 367 -0.0029321674 0 -1 2093 -0.0012855798 -2 -3 1791 0.015444808</internalNodes>
      <leafValues>-0.1269084 0.43400937 -0.032452226 0.41971576</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2094 -0.020269465 0 -1 394 0.044712517 -2 -3 952 -0.0058028167</internalNodes>
      <leafValues>-0.070353314 -0.49338302 -0.28016722 0.041249078</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2095 0.0016376587 0 -1 2096 0.115835264 -2 -3 2097 -0.006046118</internalNodes>
      <leafValues>-0.058213513 0.24578866 -0.0220379 0.2485985</leafValues>
     </_>
     <_>
      <internalNodes>1 2 930 0.0015646615 0 -1 2098 -0.01269182 -2 -3 62 -0.019304961</internalNodes>
      <leafValues>0.07665731 -0.29871404 -0.012786957 0.15988778</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2099 -0.022808775 0 -1 728 -0.0020325328 -2 -3 2100 -0.00046579156</internalNodes>
      <leafValues>-0.46596962 0.35511792 -0.009768087 -0.7264095</leafValues>
     </_>
     <_>
      <internalNodes>1 2 393 -0.0032784967 0 -1 662 0.002183653 -2 -3 2101 0.5641502</internalNodes>
      <leafValues>-0.017464899 0.14259574 -0.69467443 0.39473808</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 0.0013802042 0 -1 2102 0.0076612653 -2 -3 2103 -0.018185094</internalNodes>
      <leafValues>0.014786359 -0.14786111 -0.6072213 0.1510093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2104 -0.055198185 0 -1 2105 -0.00019425648 -2 -3 2106 -0.029962434</internalNodes>
      <leafValues>-0.045573216 0.33618736 -0.87396014 -0.013728937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2107 -0.0013184187 0 -1 2108 -0.0033715162 -2 -3 266 -0.002167238</internalNodes>
      <leafValues>-0.29625332 0.02024293 0.20293465 -0.012532442</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2109 -0.004668477 0 -1 2110 -0.015591447 -2 -3 646 0.008284882</internalNodes>
      <leafValues>-0.047064986 -0.5320567 -0.028064337 0.14494714</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2111 -0.0066095954 0 -1 479 -0.015207024 -2 -3 2112 -0.010957757</internalNodes>
      <leafValues>-0.5273557 0.101379424 -0.5328874 -0.049121756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2113 -0.09819371 0 -1 1915 0.0039230525 -2 -3 2114 -0.0021063653</internalNodes>
      <leafValues>-0.040046558 0.17198709 -0.6966376 0.31638253</leafValues>
     </_>
     <_>
      <internalNodes>1 2 893 -0.0058565885 0 -1 2115 -0.005004978 -2 -3 2116 0.0614284</internalNodes>
      <leafValues>0.17709906 -0.52407926 -0.016005704 0.14836338</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2117 0.005617239 0 -1 1256 -0.007721033 -2 -3 307 -0.022186622</internalNodes>
      <leafValues>0.1617137 -0.006177592 0.12773378 -0.32814074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2118 -0.12857547 0 -1 2119 -0.04120437 -2 -3 43 -0.04121287</internalNodes>
      <leafValues>1.0 -0.9457578 -0.60554093 0.009390398</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2120 0.34606045 0 -1 1469 -0.016189061 -2 -3 2121 0.0042580185</internalNodes>
      <leafValues>0.27481797 -0.02425594 0.03240219 0.82434946</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2122 0.045306046 0 -1 837 0.008693494 -2 -3 2123 0.01780239</internalNodes>
      <leafValues>-0.0020405445 -0.3866131 -0.18539529 0.4442905</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2124 0.015265843 0 -1 232 0.029682286 -2 -3 1100 -0.0058263284</internalNodes>
      <leafValues>0.015826533 -0.47256643 0.079412594 -0.7479001</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2125 0.0068921614 0 -1 2126 -0.10675011 -2 -3 715 0.00092908053</internalNodes>
      <leafValues>0.4215356 -0.02337535 0.051076192 0.5949928</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2127 0.021433825 0 -1 1084 0.07634282 -2 -3 2128 -0.15888757</internalNodes>
      <leafValues>-0.0042129857 0.31449038 0.85113215 -0.9888632</leafValues>
     </_>
     <_>
      <internalNodes>1 2 230 0.0005182866 0 -1 2129 -0.08638929 -2 -3 2130 -0.012184188</internalNodes>
      <leafValues>-0.1059552 0.060921177 0.15295936 -0.24305804</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2131 -0.026562031 0 -1 2132 0.008144626 -2 -3 1710 -0.010266637</internalNodes>
      <leafValues>0.6511629 -0.06670958 -0.22978821 0.0071159303</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2133 -0.1925742 0 -1 2134 0.02502676 -2 -3 1033 0.0038251777</internalNodes>
      <leafValues>-0.621045 1.0 -0.030199906 0.09822004</leafValues>
     </_>
     <_>
      <internalNodes>1 2 106 -0.009366997 0 -1 1861 -0.00066400005 -2 -3 2135 -0.13395458</internalNodes>
      <leafValues>0.03618136 -0.27624342 0.0384143 -0.6351242</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2136 0.004091897 0 -1 2137 0.00067440234 -2 -3 2138 -0.020365214</internalNodes>
      <leafValues>-0.060727634 0.09807235 -0.1625415 0.33804128</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2139 0.08207981 0 -1 497 -0.012833945 -2 -3 2140 0.007576775</internalNodes>
      <leafValues>0.124350384 -0.024689736 -0.56307775 0.5663257</leafValues>
     </_>
     <_>
      <internalNodes>1 2 462 -0.00092928205 0 -1 525 -0.00026576093 -2 -3 2141 -0.16515702</internalNodes>
      <leafValues>0.1673539 -0.16127199 -0.9730003 -0.03296796</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2142 0.26046377 0 -1 2143 -0.018946443 -2 -3 2144 -0.011301381</internalNodes>
      <leafValues>-0.1871313 0.020105734 0.8023552 -0.97363096</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2145 -0.0656739 0 -1 1456 0.00030543405 -2 -3 2146 -0.0019075875</internalNodes>
      <leafValues>-0.0580981 0.061572757 -0.67204887 0.61259246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 563 -0.0004424603 0 -1 564 -0.00010922407 -2 -3 2147 -0.010223761</internalNodes>
      <leafValues>0.11657547 -0.05438278 0.540653 -0.0816606</leafValues>
     </_>
     <_>
      <internalNodes>1 2 1222 -0.0050573424 0 -1 1540 -0.0013956493 -2 -3 2148 -0.011221391</internalNodes>
      <leafValues>0.09632033 -0.11738368 -0.6192205 0.07328607</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2149 0.020341847 0 -1 566 -0.007889624 -2 -3 1978 0.00048084132</internalNodes>
      <leafValues>0.19182484 -0.0036929667 -0.043126814 -0.56251097</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2150 -0.049381416 0 -1 2151 -0.0033732262 -2 -3 660 -0.0044894605</internalNodes>
      <leafValues>-0.43590957 -0.036725182 -0.25662506 0.032817427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 664 0.039696645 0 -1 2152 0.26147273 -2 -3 2153 0.14835107</internalNodes>
      <leafValues>-0.019414958 0.62925094 0.35644013 -0.972993</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2154 0.013490135 0 -1 750 0.017375309 -2 -3 800 -0.0051326817</internalNodes>
      <leafValues>0.0048605977 -0.33304366 -0.82799923 0.7749568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0006921812 0 -1 756 0.00060536276 -2 -3 756 -0.0009579058</internalNodes>
      <leafValues>0.06520156 -0.18117163 -0.46039563 -0.02349074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2155 0.03320637 0 -1 1540 0.00039686036 -2 -3 2156 0.02562124</internalNodes>
      <leafValues>-0.056648884 0.06614179 0.5527842 -0.07093452</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2157 0.01506438 0 -1 1920 0.010952739 -2 -3 2158 -0.11444301</internalNodes>
      <leafValues>-0.0062691867 0.23570736 0.54783934 -0.49843365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2159 -0.0010074372 0 -1 2160 -0.010642132 -2 -3 757 -0.028159045</internalNodes>
      <leafValues>0.3498927 -0.18921034 -0.31810373 0.03986969</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2161 -0.010726808 0 -1 2162 0.06268889 -2 -3 2163 -0.10515109</internalNodes>
      <leafValues>-0.33203232 0.20494013 0.52445304 0.0094086705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2164 0.01606961 0 -1 2165 -0.07671147 -2 -3 2166 0.061236978</internalNodes>
      <leafValues>0.36028966 -0.005628713 -0.9407105 1.0</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2167 0.05118482 0 -1 1103 -0.0013598071 -2 -3 2168 -0.0007503957</internalNodes>
      <leafValues>0.057288926 -0.14622448 0.14507188 -0.091797054</leafValues>
     </_>
     <_>
      <internalNodes>1 2 2169 -0.033884443 0 -1 2170 -0.020489112 -2 -3 2171 0.00082652434</internalNodes>
      <leafValues>0.523483 -0.20522591 -0.09973835 0.030983947</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>3 3 8 6 -1.0</_>
     <_>3 6 8 3 2.0</_>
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
     <_>4 10 8 4 -1.0</_>
     <_>4 12 8 2 2.0</_>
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
     <_>0 0 1 3 -1.0</_>
     <_>0 1 1 1 2.0</_>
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
     <_>9 1 4 4 -1.0</_>
     <_>9 1 2 2 2.0</_>
     <_>11 3 2 2 2.0</_>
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
     <_>6 8 2 6 -1.0</_>
     <_>6 11 2 3 2.0</_>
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
     <_>2 1 12 4 -1.0</_>
     <_>6 1 4 4 2.0</_>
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
     <_>1 2 4 4 -1.0</_>
     <_>1 2 2 2 2.0</_>
     <_>3 4 2 2 2.0</_>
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
     <_>12 2 2 10 -1.0</_>
     <_>13 2 1 10 2.0</_>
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
     <_>1 3 2 10 -1.0</_>
     <_>2 3 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 6 -1.0</_>
     <_>4 8 2 3 2.0</_>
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
     <_>3 0 6 2 -1.0</_>
     <_>3 1 6 1 2.0</_>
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
     <_>2 8 9 6 -1.0</_>
     <_>2 11 9 3 2.0</_>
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
     <_>5 3 2 4 -1.0</_>
     <_>6 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 11 -1.0</_>
     <_>2 0 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 2 -1.0</_>
     <_>5 3 1 2 2.0</_>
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
     <_>7 10 2 4 -1.0</_>
     <_>7 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 2 -1.0</_>
     <_>1 1 12 1 2.0</_>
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
     <_>3 4 7 6 -1.0</_>
     <_>3 7 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 11 4 -1.0</_>
     <_>2 7 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 5 3 -1.0</_>
     <_>3 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 2 -1.0</_>
     <_>1 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 4 4 -1.0</_>
     <_>9 2 2 2 2.0</_>
     <_>11 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 6 5 -1.0</_>
     <_>5 0 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 2 2 -1.0</_>
     <_>7 9 1 1 2.0</_>
     <_>8 10 1 1 2.0</_>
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
     <_>6 11 1 2 -1.0</_>
     <_>6 12 1 1 2.0</_>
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
     <_>7 1 3 3 -1.0</_>
     <_>8 1 1 3 2.0</_>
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
     <_>7 2 2 6 -1.0</_>
     <_>8 2 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 2 -1.0</_>
     <_>5 3 4 1 2.0</_>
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
     <_>5 1 4 4 -1.0</_>
     <_>5 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 2 -1.0</_>
     <_>7 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 4 4 -1.0</_>
     <_>2 9 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 4 2 -1.0</_>
     <_>5 1 2 2 2.0</_>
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
     <_>8 5 1 4 -1.0</_>
     <_>8 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 10 -1.0</_>
     <_>4 6 6 5 2.0</_>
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
     <_>8 8 2 1 -1.0</_>
     <_>9 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 13 -1.0</_>
     <_>12 1 1 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 3 -1.0</_>
     <_>3 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 8 -1.0</_>
     <_>5 4 1 4 2.0</_>
     <_>6 8 1 4 2.0</_>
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
     <_>9 12 2 2 -1.0</_>
     <_>9 12 1 1 2.0</_>
     <_>10 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 1 -1.0</_>
     <_>7 9 1 1 2.0</_>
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
     <_>2 4 9 4 -1.0</_>
     <_>2 6 9 2 2.0</_>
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
     <_>1 10 12 4 -1.0</_>
     <_>1 12 12 2 2.0</_>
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
     <_>7 3 2 3 -1.0</_>
     <_>8 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 8 -1.0</_>
     <_>5 7 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 9 -1.0</_>
     <_>4 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 9 -1.0</_>
     <_>12 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 4 -1.0</_>
     <_>5 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 2 -1.0</_>
     <_>2 1 12 1 2.0</_>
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
     <_>4 4 7 6 -1.0</_>
     <_>4 7 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 4 -1.0</_>
     <_>2 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 8 2 -1.0</_>
     <_>5 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 3 2 -1.0</_>
     <_>5 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 3 -1.0</_>
     <_>3 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 3 -1.0</_>
     <_>2 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 5 10 -1.0</_>
     <_>3 6 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 2 4 -1.0</_>
     <_>2 2 1 2 2.0</_>
     <_>3 4 1 2 2.0</_>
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
     <_>5 0 2 3 -1.0</_>
     <_>6 0 1 3 2.0</_>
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
     <_>3 4 5 6 -1.0</_>
     <_>3 7 5 3 2.0</_>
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
     <_>6 1 6 10 -1.0</_>
     <_>6 6 6 5 2.0</_>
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
     <_>1 1 2 11 -1.0</_>
     <_>2 1 1 11 2.0</_>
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
     <_>0 0 4 4 -1.0</_>
     <_>2 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 1 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 2 -1.0</_>
     <_>6 9 3 1 2.0</_>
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
     <_>5 0 6 6 -1.0</_>
     <_>5 3 6 3 2.0</_>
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
     <_>3 3 8 3 -1.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 3 -1.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 2 6 -1.0</_>
     <_>5 10 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 9 -1.0</_>
     <_>4 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.0</_>
     <_>7 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 8 -1.0</_>
     <_>6 0 1 4 2.0</_>
     <_>7 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 6 -1.0</_>
     <_>11 1 1 3 2.0</_>
     <_>12 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 10 -1.0</_>
     <_>10 4 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 8 -1.0</_>
     <_>2 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 13 -1.0</_>
     <_>12 0 2 13 2.0</_>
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
     <_>5 10 1 4 -1.0</_>
     <_>5 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 4 -1.0</_>
     <_>9 11 2 2 2.0</_>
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
     <_>1 0 2 6 -1.0</_>
     <_>1 0 1 3 2.0</_>
     <_>2 3 1 3 2.0</_>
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
     <_>6 2 6 2 -1.0</_>
     <_>9 2 3 2 2.0</_>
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
     <_>6 0 2 3 -1.0</_>
     <_>6 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 8 -1.0</_>
     <_>13 0 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 10 2 -1.0</_>
     <_>5 12 5 2 2.0</_>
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
     <_>7 6 3 2 -1.0</_>
     <_>7 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 9 4 -1.0</_>
     <_>3 12 9 2 2.0</_>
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
     <_>2 12 3 2 -1.0</_>
     <_>2 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 4 6 -1.0</_>
     <_>4 8 2 3 2.0</_>
     <_>6 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 10 4 -1.0</_>
     <_>3 6 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 7 -1.0</_>
     <_>11 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1.0</_>
     <_>2 0 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 8 -1.0</_>
     <_>7 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1.0</_>
     <_>5 10 2 2 2.0</_>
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
     <_>1 13 12 1 -1.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 11 2 -1.0</_>
     <_>3 1 11 1 2.0</_>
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
     <_>6 1 3 4 -1.0</_>
     <_>6 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 6 4 -1.0</_>
     <_>3 7 6 2 2.0</_>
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
     <_>4 3 6 2 -1.0</_>
     <_>6 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 4 6 -1.0</_>
     <_>1 0 2 3 2.0</_>
     <_>3 3 2 3 2.0</_>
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
     <_>0 0 11 12 -1.0</_>
     <_>0 6 11 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 13 -1.0</_>
     <_>2 0 2 13 2.0</_>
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
     <_>8 2 2 9 -1.0</_>
     <_>9 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>8 11 2 1 2.0</_>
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
     <_>8 3 2 2 -1.0</_>
     <_>9 3 1 2 2.0</_>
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
     <_>7 3 6 2 -1.0</_>
     <_>9 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 2 4 -1.0</_>
     <_>7 9 1 4 2.0</_>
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
     <_>4 3 2 3 -1.0</_>
     <_>5 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 4 -1.0</_>
     <_>2 1 2 2 2.0</_>
     <_>4 3 2 2 2.0</_>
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
     <_>7 7 2 2 -1.0</_>
     <_>7 7 1 1 2.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.0</_>
     <_>6 6 4 2 2.0</_>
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
     <_>2 4 7 6 -1.0</_>
     <_>2 7 7 3 2.0</_>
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
     <_>6 1 2 1 -1.0</_>
     <_>7 1 1 1 2.0</_>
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
     <_>12 0 2 4 -1.0</_>
     <_>13 0 1 4 2.0</_>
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
     <_>7 12 6 2 -1.0</_>
     <_>10 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 9 4 -1.0</_>
     <_>3 5 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 4 2 -1.0</_>
     <_>12 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 3 2 -1.0</_>
     <_>6 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.0</_>
     <_>6 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 2 4 -1.0</_>
     <_>5 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 2 -1.0</_>
     <_>8 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 4 2 -1.0</_>
     <_>12 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 14 -1.0</_>
     <_>6 0 5 14 2.0</_>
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
     <_>0 5 3 2 -1.0</_>
     <_>0 6 3 1 2.0</_>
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
     <_>6 4 2 2 -1.0</_>
     <_>6 5 2 1 2.0</_>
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
     <_>4 2 5 8 -1.0</_>
     <_>4 6 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 2 9 -1.0</_>
     <_>1 0 1 9 2.0</_>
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
     <_>4 3 10 1 -1.0</_>
     <_>9 3 5 1 2.0</_>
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
     <_>3 5 6 6 -1.0</_>
     <_>3 7 6 2 2.0</_>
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
     <_>4 5 2 4 -1.0</_>
     <_>4 5 1 2 2.0</_>
     <_>5 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 2 12 -1.0</_>
     <_>12 0 1 6 2.0</_>
     <_>13 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 3 -1.0</_>
     <_>11 3 3 3 2.0</_>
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
     <_>5 0 8 6 -1.0</_>
     <_>9 0 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 9 3 -1.0</_>
     <_>4 2 3 3 2.0</_>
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
     <_>0 12 8 2 -1.0</_>
     <_>4 12 4 2 2.0</_>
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
     <_>6 9 4 4 -1.0</_>
     <_>6 11 4 2 2.0</_>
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
     <_>4 2 1 12 -1.0</_>
     <_>4 6 1 4 2.0</_>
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
     <_>10 8 4 5 -1.0</_>
     <_>12 8 2 5 2.0</_>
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
     <_>3 4 10 6 -1.0</_>
     <_>3 7 10 3 2.0</_>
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
     <_>7 10 7 4 -1.0</_>
     <_>7 12 7 2 2.0</_>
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
     <_>6 9 1 4 -1.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 6 -1.0</_>
     <_>0 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 8 5 -1.0</_>
     <_>7 2 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 6 -1.0</_>
     <_>8 0 2 6 2.0</_>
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
     <_>1 0 13 10 -1.0</_>
     <_>1 5 13 5 2.0</_>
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
     <_>2 8 9 4 -1.0</_>
     <_>2 10 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 4 -1.0</_>
     <_>4 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 6 -1.0</_>
     <_>9 7 1 6 2.0</_>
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
     <_>3 4 6 3 -1.0</_>
     <_>6 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 14 -1.0</_>
     <_>7 0 7 14 2.0</_>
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
     <_>3 4 2 2 -1.0</_>
     <_>4 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 10 -1.0</_>
     <_>9 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 4 -1.0</_>
     <_>9 1 1 2 2.0</_>
     <_>10 3 1 2 2.0</_>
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
     <_>3 4 2 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 8 -1.0</_>
     <_>7 0 1 4 2.0</_>
     <_>8 4 1 4 2.0</_>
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
     <_>0 6 2 5 -1.0</_>
     <_>1 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 5 2 -1.0</_>
     <_>5 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 3 -1.0</_>
     <_>5 2 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 3 1 -1.0</_>
     <_>7 3 1 1 2.0</_>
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
     <_>0 4 5 2 -1.0</_>
     <_>0 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 6 -1.0</_>
     <_>2 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 14 -1.0</_>
     <_>3 0 3 14 2.0</_>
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
     <_>5 0 2 1 -1.0</_>
     <_>6 0 1 1 2.0</_>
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
     <_>0 1 2 2 -1.0</_>
     <_>1 1 1 2 2.0</_>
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
     <_>8 5 2 1 -1.0</_>
     <_>9 5 1 1 2.0</_>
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
     <_>1 0 12 13 -1.0</_>
     <_>7 0 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 4 -1.0</_>
     <_>11 3 1 4 2.0</_>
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
     <_>2 6 7 2 -1.0</_>
     <_>2 7 7 1 2.0</_>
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
     <_>6 3 6 8 -1.0</_>
     <_>6 7 6 4 2.0</_>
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
     <_>7 7 4 4 -1.0</_>
     <_>7 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 8 -1.0</_>
     <_>0 6 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 2 -1.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 2 2 -1.0</_>
     <_>1 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 1 -1.0</_>
     <_>2 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 1 -1.0</_>
     <_>2 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 3 2 -1.0</_>
     <_>0 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 6 -1.0</_>
     <_>3 8 8 3 2.0</_>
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
     <_>1 2 2 9 -1.0</_>
     <_>1 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 2 -1.0</_>
     <_>2 13 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 12 1 -1.0</_>
     <_>5 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 4 10 -1.0</_>
     <_>0 9 4 5 2.0</_>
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
     <_>7 1 3 4 -1.0</_>
     <_>7 3 3 2 2.0</_>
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
     <_>5 0 6 4 -1.0</_>
     <_>5 2 6 2 2.0</_>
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
     <_>4 0 6 2 -1.0</_>
     <_>6 0 2 2 2.0</_>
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
     <_>5 3 4 8 -1.0</_>
     <_>5 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 4 -1.0</_>
     <_>7 10 2 2 2.0</_>
     <_>9 12 2 2 2.0</_>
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
     <_>7 3 2 2 -1.0</_>
     <_>7 4 2 1 2.0</_>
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
     <_>9 9 2 2 -1.0</_>
     <_>10 9 1 2 2.0</_>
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
     <_>4 11 8 3 -1.0</_>
     <_>8 11 4 3 2.0</_>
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
     <_>6 4 2 2 -1.0</_>
     <_>7 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 12 1 -1.0</_>
     <_>6 7 6 1 2.0</_>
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
     <_>11 2 1 6 -1.0</_>
     <_>11 5 1 3 2.0</_>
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
     <_>12 10 2 4 -1.0</_>
     <_>12 10 1 2 2.0</_>
     <_>13 12 1 2 2.0</_>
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
     <_>3 4 6 4 -1.0</_>
     <_>3 6 6 2 2.0</_>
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
     <_>0 10 6 4 -1.0</_>
     <_>3 10 3 4 2.0</_>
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
     <_>5 2 2 5 -1.0</_>
     <_>6 2 1 5 2.0</_>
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
     <_>5 10 3 4 -1.0</_>
     <_>5 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 8 1 -1.0</_>
     <_>10 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 6 -1.0</_>
     <_>3 6 6 3 2.0</_>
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
     <_>0 11 7 3 -1.0</_>
     <_>0 12 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 6 10 -1.0</_>
     <_>3 6 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 4 -1.0</_>
     <_>5 10 4 2 2.0</_>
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
     <_>6 2 4 10 -1.0</_>
     <_>6 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 6 2 -1.0</_>
     <_>3 12 3 2 2.0</_>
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
     <_>0 0 3 2 -1.0</_>
     <_>0 1 3 1 2.0</_>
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
     <_>3 0 8 6 -1.0</_>
     <_>3 0 4 3 2.0</_>
     <_>7 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 2 -1.0</_>
     <_>12 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 2 -1.0</_>
     <_>4 4 5 1 2.0</_>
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
     <_>2 5 9 4 -1.0</_>
     <_>2 7 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 5 4 -1.0</_>
     <_>4 7 5 2 2.0</_>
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
     <_>8 0 4 12 -1.0</_>
     <_>8 6 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 7 -1.0</_>
     <_>13 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 4 10 -1.0</_>
     <_>0 3 2 5 2.0</_>
     <_>2 8 2 5 2.0</_>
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
     <_>3 4 2 1 -1.0</_>
     <_>4 4 1 1 2.0</_>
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
     <_>4 0 2 6 -1.0</_>
     <_>5 0 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 7 -1.0</_>
     <_>10 0 2 7 2.0</_>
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
     <_>5 2 2 2 -1.0</_>
     <_>6 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 11 -1.0</_>
     <_>8 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 2 4 -1.0</_>
     <_>7 2 1 2 2.0</_>
     <_>8 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 3 9 -1.0</_>
     <_>5 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 8 -1.0</_>
     <_>10 0 1 4 2.0</_>
     <_>11 4 1 4 2.0</_>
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
     <_>10 0 2 2 -1.0</_>
     <_>10 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 4 -1.0</_>
     <_>9 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 8 -1.0</_>
     <_>8 6 2 4 2.0</_>
     <_>10 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 10 -1.0</_>
     <_>11 3 1 5 2.0</_>
     <_>12 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 12 6 -1.0</_>
     <_>1 7 6 3 2.0</_>
     <_>7 10 6 3 2.0</_>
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
     <_>0 2 6 10 -1.0</_>
     <_>2 2 2 10 2.0</_>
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
     <_>3 7 2 4 -1.0</_>
     <_>3 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 9 2 4 -1.0</_>
     <_>12 9 1 2 2.0</_>
     <_>13 11 1 2 2.0</_>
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
     <_>3 5 2 6 -1.0</_>
     <_>3 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 2 -1.0</_>
     <_>7 2 3 1 2.0</_>
     <_>10 3 3 1 2.0</_>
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
     <_>6 7 2 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 7 4 -1.0</_>
     <_>3 2 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 1 2 -1.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 5 -1.0</_>
     <_>9 6 1 5 2.0</_>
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
     <_>6 2 8 4 -1.0</_>
     <_>10 2 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 4 -1.0</_>
     <_>6 3 3 4 2.0</_>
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
     <_>5 6 5 6 -1.0</_>
     <_>5 9 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 3 4 -1.0</_>
     <_>5 9 3 2 2.0</_>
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
     <_>4 3 2 6 -1.0</_>
     <_>5 3 1 6 2.0</_>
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
     <_>0 5 4 4 -1.0</_>
     <_>0 7 4 2 2.0</_>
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
     <_>13 0 1 12 -1.0</_>
     <_>13 6 1 6 2.0</_>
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
     <_>7 10 2 2 -1.0</_>
     <_>7 10 1 1 2.0</_>
     <_>8 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 5 12 -1.0</_>
     <_>2 6 5 4 2.0</_>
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
     <_>2 4 3 1 -1.0</_>
     <_>3 4 1 1 2.0</_>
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
     <_>1 11 7 2 -1.0</_>
     <_>1 12 7 1 2.0</_>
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
     <_>8 2 2 2 -1.0</_>
     <_>9 2 1 2 2.0</_>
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
     <_>0 0 8 6 -1.0</_>
     <_>4 0 4 6 2.0</_>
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
     <_>5 1 4 10 -1.0</_>
     <_>5 6 4 5 2.0</_>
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
     <_>6 4 2 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 10 6 -1.0</_>
     <_>2 1 5 3 2.0</_>
     <_>7 4 5 3 2.0</_>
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
     <_>6 7 6 2 -1.0</_>
     <_>6 8 6 1 2.0</_>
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
     <_>8 0 6 8 -1.0</_>
     <_>8 0 3 4 2.0</_>
     <_>11 4 3 4 2.0</_>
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
     <_>8 1 3 4 -1.0</_>
     <_>8 3 3 2 2.0</_>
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
     <_>0 2 2 2 -1.0</_>
     <_>0 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 2 2 -1.0</_>
     <_>1 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 2 -1.0</_>
     <_>4 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 10 1 -1.0</_>
     <_>7 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 2 -1.0</_>
     <_>6 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 2 -1.0</_>
     <_>11 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 2 1 -1.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 7 -1.0</_>
     <_>7 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 5 2 -1.0</_>
     <_>3 12 5 1 2.0</_>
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
     <_>5 4 1 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 2 -1.0</_>
     <_>7 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 8 4 -1.0</_>
     <_>2 7 8 2 2.0</_>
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
     <_>6 3 4 8 -1.0</_>
     <_>6 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 4 -1.0</_>
     <_>3 6 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 3 -1.0</_>
     <_>4 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 6 2 -1.0</_>
     <_>11 12 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 9 4 -1.0</_>
     <_>4 12 9 2 2.0</_>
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
     <_>9 0 4 6 -1.0</_>
     <_>9 0 2 3 2.0</_>
     <_>11 3 2 3 2.0</_>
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
     <_>7 8 2 4 -1.0</_>
     <_>7 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 2 -1.0</_>
     <_>10 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 1 4 -1.0</_>
     <_>5 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>7 7 4 2 2.0</_>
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
     <_>4 1 4 4 -1.0</_>
     <_>4 3 4 2 2.0</_>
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
     <_>6 2 5 8 -1.0</_>
     <_>6 6 5 4 2.0</_>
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
     <_>4 4 6 2 -1.0</_>
     <_>6 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 12 -1.0</_>
     <_>5 0 1 6 2.0</_>
     <_>6 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 6 -1.0</_>
     <_>8 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 10 -1.0</_>
     <_>4 7 2 5 2.0</_>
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
     <_>7 0 4 6 -1.0</_>
     <_>7 0 2 3 2.0</_>
     <_>9 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>4 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 1 6 -1.0</_>
     <_>9 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 6 -1.0</_>
     <_>0 7 7 3 2.0</_>
     <_>7 10 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 2 -1.0</_>
     <_>4 12 2 2 2.0</_>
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
     <_>5 8 2 3 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 13 2 -1.0</_>
     <_>0 13 13 1 2.0</_>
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
     <_>3 5 1 2 -1.0</_>
     <_>3 6 1 1 2.0</_>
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
     <_>6 12 2 2 -1.0</_>
     <_>6 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 2 -1.0</_>
     <_>4 3 4 1 2.0</_>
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
     <_>10 6 4 2 -1.0</_>
     <_>10 6 2 1 2.0</_>
     <_>12 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 9 -1.0</_>
     <_>6 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 9 4 -1.0</_>
     <_>8 6 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 1 -1.0</_>
     <_>4 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 2 1 -1.0</_>
     <_>2 2 1 1 2.0</_>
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
     <_>6 0 2 3 -1.0</_>
     <_>7 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 1 -1.0</_>
     <_>8 2 2 1 2.0</_>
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
     <_>8 12 6 2 -1.0</_>
     <_>8 12 3 1 2.0</_>
     <_>11 13 3 1 2.0</_>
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
     <_>6 9 5 4 -1.0</_>
     <_>6 11 5 2 2.0</_>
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
     <_>2 2 6 12 -1.0</_>
     <_>2 2 3 6 2.0</_>
     <_>5 8 3 6 2.0</_>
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
     <_>5 7 8 4 -1.0</_>
     <_>5 7 4 2 2.0</_>
     <_>9 9 4 2 2.0</_>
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
     <_>9 5 2 4 -1.0</_>
     <_>9 5 1 2 2.0</_>
     <_>10 7 1 2 2.0</_>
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
     <_>5 1 2 6 -1.0</_>
     <_>5 1 1 3 2.0</_>
     <_>6 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 1 -1.0</_>
     <_>5 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 6 -1.0</_>
     <_>4 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 1 2 -1.0</_>
     <_>4 4 1 1 2.0</_>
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
     <_>1 10 2 4 -1.0</_>
     <_>1 10 1 2 2.0</_>
     <_>2 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 2 10 -1.0</_>
     <_>0 4 1 5 2.0</_>
     <_>1 9 1 5 2.0</_>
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
     <_>7 0 1 10 -1.0</_>
     <_>7 5 1 5 2.0</_>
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
     <_>5 3 5 8 -1.0</_>
     <_>5 7 5 4 2.0</_>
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
     <_>1 0 4 4 -1.0</_>
     <_>1 0 2 2 2.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 2 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 8 6 -1.0</_>
     <_>5 0 4 3 2.0</_>
     <_>9 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 4 -1.0</_>
     <_>2 4 3 2 2.0</_>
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
     <_>1 12 2 2 -1.0</_>
     <_>1 12 1 1 2.0</_>
     <_>2 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 4 -1.0</_>
     <_>4 6 1 2 2.0</_>
     <_>5 8 1 2 2.0</_>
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
     <_>3 0 2 4 -1.0</_>
     <_>3 0 1 2 2.0</_>
     <_>4 2 1 2 2.0</_>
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
     <_>5 8 2 2 -1.0</_>
     <_>5 8 1 1 2.0</_>
     <_>6 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 2 -1.0</_>
     <_>1 7 2 1 2.0</_>
     <_>3 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 8 2 -1.0</_>
     <_>5 9 4 1 2.0</_>
     <_>9 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 10 -1.0</_>
     <_>0 6 14 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 1 -1.0</_>
     <_>10 2 2 1 2.0</_>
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
     <_>11 0 2 8 -1.0</_>
     <_>11 0 1 4 2.0</_>
     <_>12 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 4 -1.0</_>
     <_>1 6 2 2 2.0</_>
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
     <_>5 8 2 6 -1.0</_>
     <_>5 8 1 3 2.0</_>
     <_>6 11 1 3 2.0</_>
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
     <_>3 9 4 5 -1.0</_>
     <_>5 9 2 5 2.0</_>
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
     <_>0 1 2 3 -1.0</_>
     <_>1 1 1 3 2.0</_>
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
     <_>10 1 4 6 -1.0</_>
     <_>12 1 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 10 -1.0</_>
     <_>1 0 6 5 2.0</_>
     <_>7 5 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 10 -1.0</_>
     <_>0 1 1 5 2.0</_>
     <_>1 6 1 5 2.0</_>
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
     <_>0 5 10 2 -1.0</_>
     <_>0 6 10 1 2.0</_>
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
     <_>4 7 2 1 -1.0</_>
     <_>5 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 2 3 -1.0</_>
     <_>5 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 2 -1.0</_>
     <_>1 2 5 1 2.0</_>
     <_>6 3 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 5 -1.0</_>
     <_>2 2 2 5 2.0</_>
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
     <_>2 4 12 4 -1.0</_>
     <_>2 6 12 2 2.0</_>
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
     <_>10 0 4 14 -1.0</_>
     <_>12 0 2 14 2.0</_>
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
     <_>3 4 8 4 -1.0</_>
     <_>3 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 8 2 -1.0</_>
     <_>2 1 8 1 2.0</_>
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
     <_>8 1 6 3 -1.0</_>
     <_>8 2 6 1 2.0</_>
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
     <_>4 12 10 2 -1.0</_>
     <_>4 13 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 4 -1.0</_>
     <_>6 10 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 9 4 -1.0</_>
     <_>1 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 4 -1.0</_>
     <_>2 7 6 2 2.0</_>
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
     <_>1 13 6 1 -1.0</_>
     <_>4 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 2 -1.0</_>
     <_>8 3 3 1 2.0</_>
     <_>11 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 1 6 -1.0</_>
     <_>13 7 1 3 2.0</_>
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
     <_>5 12 8 2 -1.0</_>
     <_>9 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 6 -1.0</_>
     <_>8 2 1 3 2.0</_>
     <_>9 5 1 3 2.0</_>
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
     <_>4 1 2 2 -1.0</_>
     <_>5 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 9 -1.0</_>
     <_>8 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 4 4 -1.0</_>
     <_>8 2 2 4 2.0</_>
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
     <_>4 11 8 2 -1.0</_>
     <_>8 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 12 -1.0</_>
     <_>5 1 3 6 2.0</_>
     <_>8 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 2 -1.0</_>
     <_>8 7 1 1 2.0</_>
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
     <_>3 3 6 8 -1.0</_>
     <_>3 3 3 4 2.0</_>
     <_>6 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 2 6 -1.0</_>
     <_>5 6 2 3 2.0</_>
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
     <_>7 3 1 4 -1.0</_>
     <_>7 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 12 -1.0</_>
     <_>1 2 1 12 2.0</_>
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
     <_>9 7 2 3 -1.0</_>
     <_>10 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 8 -1.0</_>
     <_>1 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 10 6 -1.0</_>
     <_>8 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 2 -1.0</_>
     <_>5 7 2 2 2.0</_>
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
     <_>9 1 4 2 -1.0</_>
     <_>9 2 4 1 2.0</_>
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
     <_>10 6 2 8 -1.0</_>
     <_>10 6 1 4 2.0</_>
     <_>11 10 1 4 2.0</_>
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
     <_>12 7 2 4 -1.0</_>
     <_>13 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 2 7 -1.0</_>
     <_>1 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 14 3 -1.0</_>
     <_>7 6 7 3 2.0</_>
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
     <_>0 3 8 2 -1.0</_>
     <_>0 3 4 1 2.0</_>
     <_>4 4 4 1 2.0</_>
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
     <_>8 10 2 2 -1.0</_>
     <_>8 10 1 1 2.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 14 2 -1.0</_>
     <_>0 12 7 1 2.0</_>
     <_>7 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 2 -1.0</_>
     <_>8 1 2 1 2.0</_>
     <_>10 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 2 4 -1.0</_>
     <_>10 9 2 2 2.0</_>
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
     <_>6 1 2 4 -1.0</_>
     <_>6 3 2 2 2.0</_>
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
     <_>5 3 2 2 -1.0</_>
     <_>5 3 1 1 2.0</_>
     <_>6 4 1 1 2.0</_>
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
     <_>7 12 1 2 -1.0</_>
     <_>7 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 10 -1.0</_>
     <_>1 2 3 5 2.0</_>
     <_>4 7 3 5 2.0</_>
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
     <_>11 0 2 2 -1.0</_>
     <_>11 1 2 1 2.0</_>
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
     <_>4 1 1 10 -1.0</_>
     <_>4 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.0</_>
     <_>11 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 4 -1.0</_>
     <_>7 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 4 2 -1.0</_>
     <_>7 12 2 1 2.0</_>
     <_>9 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 2 -1.0</_>
     <_>12 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 14 2 -1.0</_>
     <_>0 12 14 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 4 1 -1.0</_>
     <_>7 11 2 1 2.0</_>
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
     <_>10 5 2 2 -1.0</_>
     <_>10 5 1 1 2.0</_>
     <_>11 6 1 1 2.0</_>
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
     <_>2 6 6 2 -1.0</_>
     <_>2 6 3 1 2.0</_>
     <_>5 7 3 1 2.0</_>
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
     <_>5 5 8 4 -1.0</_>
     <_>5 5 4 2 2.0</_>
     <_>9 7 4 2 2.0</_>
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
     <_>0 2 2 1 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 1 6 -1.0</_>
     <_>0 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 11 2 -1.0</_>
     <_>0 2 11 1 2.0</_>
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
     <_>2 5 10 6 -1.0</_>
     <_>7 5 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 9 -1.0</_>
     <_>7 4 4 9 2.0</_>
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
     <_>0 2 1 12 -1.0</_>
     <_>0 6 1 4 2.0</_>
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
     <_>0 0 8 2 -1.0</_>
     <_>0 0 4 1 2.0</_>
     <_>4 1 4 1 2.0</_>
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
     <_>0 12 4 2 -1.0</_>
     <_>0 12 2 1 2.0</_>
     <_>2 13 2 1 2.0</_>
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
     <_>3 10 2 1 -1.0</_>
     <_>4 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 1 -1.0</_>
     <_>2 5 1 1 2.0</_>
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
     <_>1 0 6 6 -1.0</_>
     <_>1 2 6 2 2.0</_>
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
     <_>5 0 1 6 -1.0</_>
     <_>5 2 1 2 2.0</_>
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
     <_>0 13 2 1 -1.0</_>
     <_>1 13 1 1 2.0</_>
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
     <_>10 1 2 10 -1.0</_>
     <_>10 1 1 5 2.0</_>
     <_>11 6 1 5 2.0</_>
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
     <_>4 4 6 2 -1.0</_>
     <_>4 4 3 1 2.0</_>
     <_>7 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 12 2 -1.0</_>
     <_>2 5 6 1 2.0</_>
     <_>8 6 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 4 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 12 4 -1.0</_>
     <_>0 2 6 2 2.0</_>
     <_>6 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.0</_>
     <_>3 6 4 1 2.0</_>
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
     <_>0 3 1 2 -1.0</_>
     <_>0 4 1 1 2.0</_>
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
     <_>5 3 2 1 -1.0</_>
     <_>6 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 2 7 -1.0</_>
     <_>8 3 1 7 2.0</_>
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
     <_>8 7 2 2 -1.0</_>
     <_>9 7 1 2 2.0</_>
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
     <_>4 7 2 2 -1.0</_>
     <_>4 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 7 6 -1.0</_>
     <_>2 6 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 3 2 -1.0</_>
     <_>3 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 4 -1.0</_>
     <_>5 2 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 5 12 -1.0</_>
     <_>7 7 5 6 2.0</_>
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
     <_>7 1 2 6 -1.0</_>
     <_>8 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 6 -1.0</_>
     <_>2 7 2 6 2.0</_>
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
     <_>2 10 7 4 -1.0</_>
     <_>2 12 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 7 2 -1.0</_>
     <_>2 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 6 4 -1.0</_>
     <_>1 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 3 -1.0</_>
     <_>6 2 2 1 2.0</_>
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
     <_>8 12 6 2 -1.0</_>
     <_>8 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 7 2 -1.0</_>
     <_>5 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 6 -1.0</_>
     <_>0 3 8 2 2.0</_>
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
     <_>6 8 8 4 -1.0</_>
     <_>6 10 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 2 -1.0</_>
     <_>5 6 5 1 2.0</_>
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
     <_>8 0 2 5 -1.0</_>
     <_>9 0 1 5 2.0</_>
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
     <_>10 0 4 1 -1.0</_>
     <_>12 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 2 -1.0</_>
     <_>10 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 6 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 2 -1.0</_>
     <_>8 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 1 4 -1.0</_>
     <_>8 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 4 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 2 -1.0</_>
     <_>8 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 1 -1.0</_>
     <_>7 0 1 1 2.0</_>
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
     <_>10 11 2 1 -1.0</_>
     <_>11 11 1 1 2.0</_>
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
     <_>10 9 1 4 -1.0</_>
     <_>10 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 2 -1.0</_>
     <_>11 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 6 -1.0</_>
     <_>10 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 2 -1.0</_>
     <_>2 7 4 1 2.0</_>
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
     <_>6 7 1 4 -1.0</_>
     <_>6 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>4 5 2 1 2.0</_>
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
     <_>4 3 2 10 -1.0</_>
     <_>4 3 1 5 2.0</_>
     <_>5 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 8 1 -1.0</_>
     <_>5 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 12 9 -1.0</_>
     <_>6 5 6 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 6 1 -1.0</_>
     <_>9 9 3 1 2.0</_>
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
     <_>4 8 2 2 -1.0</_>
     <_>5 8 1 2 2.0</_>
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
     <_>0 2 2 7 -1.0</_>
     <_>1 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 4 10 -1.0</_>
     <_>0 0 2 5 2.0</_>
     <_>2 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 10 8 -1.0</_>
     <_>0 5 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 2 -1.0</_>
     <_>10 7 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 6 -1.0</_>
     <_>3 0 2 6 2.0</_>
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
     <_>8 11 6 1 -1.0</_>
     <_>11 11 3 1 2.0</_>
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
     <_>5 11 3 2 -1.0</_>
     <_>5 12 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 6 -1.0</_>
     <_>13 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 7 -1.0</_>
     <_>5 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 14 4 -1.0</_>
     <_>0 1 7 2 2.0</_>
     <_>7 3 7 2 2.0</_>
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
     <_>1 6 10 2 -1.0</_>
     <_>1 6 5 1 2.0</_>
     <_>6 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 3 10 -1.0</_>
     <_>4 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 4 -1.0</_>
     <_>4 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 2 4 -1.0</_>
     <_>3 10 1 2 2.0</_>
     <_>4 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 3 4 -1.0</_>
     <_>3 10 3 2 2.0</_>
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
     <_>7 2 3 8 -1.0</_>
     <_>7 6 3 4 2.0</_>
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
     <_>0 0 8 2 -1.0</_>
     <_>4 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 1 -1.0</_>
     <_>12 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 4 -1.0</_>
     <_>11 2 1 2 2.0</_>
     <_>12 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 5 -1.0</_>
     <_>3 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 7 6 -1.0</_>
     <_>4 5 7 3 2.0</_>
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
     <_>6 3 1 8 -1.0</_>
     <_>6 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 2 -1.0</_>
     <_>6 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 4 -1.0</_>
     <_>5 2 2 2 2.0</_>
     <_>7 4 2 2 2.0</_>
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
     <_>7 4 4 8 -1.0</_>
     <_>7 4 2 4 2.0</_>
     <_>9 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>7 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 1 6 -1.0</_>
     <_>8 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 8 -1.0</_>
     <_>9 6 1 4 2.0</_>
     <_>10 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 12 -1.0</_>
     <_>3 8 2 6 2.0</_>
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
     <_>8 2 6 10 -1.0</_>
     <_>8 2 3 5 2.0</_>
     <_>11 7 3 5 2.0</_>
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
     <_>1 1 2 2 -1.0</_>
     <_>1 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 1 3 -1.0</_>
     <_>4 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 2 1 -1.0</_>
     <_>11 13 1 1 2.0</_>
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
     <_>5 12 6 2 -1.0</_>
     <_>5 12 3 1 2.0</_>
     <_>8 13 3 1 2.0</_>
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
     <_>1 1 1 2 -1.0</_>
     <_>1 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 4 -1.0</_>
     <_>5 8 1 2 2.0</_>
     <_>6 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 10 4 -1.0</_>
     <_>0 9 5 2 2.0</_>
     <_>5 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 5 4 -1.0</_>
     <_>4 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 2 -1.0</_>
     <_>0 7 2 1 2.0</_>
     <_>2 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 4 -1.0</_>
     <_>3 2 2 4 2.0</_>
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
     <_>4 1 2 12 -1.0</_>
     <_>4 1 1 6 2.0</_>
     <_>5 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 2 -1.0</_>
     <_>3 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 4 -1.0</_>
     <_>5 2 1 2 2.0</_>
     <_>6 4 1 2 2.0</_>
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
     <_>0 0 8 8 -1.0</_>
     <_>4 0 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 2 2 -1.0</_>
     <_>7 6 2 1 2.0</_>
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
     <_>1 9 1 4 -1.0</_>
     <_>1 11 1 2 2.0</_>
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
     <_>1 0 8 12 -1.0</_>
     <_>5 0 4 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 5 2 -1.0</_>
     <_>0 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 2 -1.0</_>
     <_>4 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>3 3 1 1 2.0</_>
     <_>4 4 1 1 2.0</_>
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
     <_>2 0 2 4 -1.0</_>
     <_>2 0 1 2 2.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 10 13 -1.0</_>
     <_>6 0 5 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 6 1 -1.0</_>
     <_>8 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 11 6 -1.0</_>
     <_>2 11 11 3 2.0</_>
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
     <_>0 0 2 3 -1.0</_>
     <_>1 0 1 3 2.0</_>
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
     <_>0 0 1 2 -1.0</_>
     <_>0 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 5 2 -1.0</_>
     <_>4 13 5 1 2.0</_>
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
     <_>8 6 2 4 -1.0</_>
     <_>8 6 1 2 2.0</_>
     <_>9 8 1 2 2.0</_>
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
     <_>0 0 6 10 -1.0</_>
     <_>2 0 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 10 -1.0</_>
     <_>13 1 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 12 6 -1.0</_>
     <_>2 6 12 3 2.0</_>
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
     <_>7 0 6 1 -1.0</_>
     <_>10 0 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 11 2 -1.0</_>
     <_>1 13 11 1 2.0</_>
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
     <_>8 0 2 7 -1.0</_>
     <_>9 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 4 6 -1.0</_>
     <_>6 4 2 3 2.0</_>
     <_>8 7 2 3 2.0</_>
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
     <_>9 3 2 10 -1.0</_>
     <_>9 3 1 5 2.0</_>
     <_>10 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 12 4 -1.0</_>
     <_>1 7 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 6 -1.0</_>
     <_>13 7 1 6 2.0</_>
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
     <_>1 4 2 2 -1.0</_>
     <_>1 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 2 -1.0</_>
     <_>10 2 1 1 2.0</_>
     <_>11 3 1 1 2.0</_>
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
     <_>2 4 2 4 -1.0</_>
     <_>2 4 1 2 2.0</_>
     <_>3 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 5 9 -1.0</_>
     <_>6 4 5 3 2.0</_>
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
     <_>9 3 1 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 7 4 -1.0</_>
     <_>7 3 7 2 2.0</_>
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
     <_>7 1 2 1 -1.0</_>
     <_>8 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 1 -1.0</_>
     <_>7 4 4 1 2.0</_>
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
     <_>2 8 12 4 -1.0</_>
     <_>2 10 12 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 1 -1.0</_>
     <_>10 11 2 1 2.0</_>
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
     <_>1 6 2 6 -1.0</_>
     <_>1 9 2 3 2.0</_>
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
     <_>1 8 2 6 -1.0</_>
     <_>1 8 1 3 2.0</_>
     <_>2 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 1 6 -1.0</_>
     <_>8 3 1 3 2.0</_>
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
     <_>8 1 2 6 -1.0</_>
     <_>9 1 1 6 2.0</_>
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
     <_>4 4 2 3 -1.0</_>
     <_>5 4 1 3 2.0</_>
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
     <_>1 9 2 4 -1.0</_>
     <_>1 9 1 2 2.0</_>
     <_>2 11 1 2 2.0</_>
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
     <_>0 0 2 4 -1.0</_>
     <_>1 0 1 4 2.0</_>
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
     <_>5 1 8 5 -1.0</_>
     <_>9 1 4 5 2.0</_>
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
     <_>1 1 11 4 -1.0</_>
     <_>1 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 8 -1.0</_>
     <_>3 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 6 2 -1.0</_>
     <_>10 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 4 -1.0</_>
     <_>10 5 1 2 2.0</_>
     <_>11 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 11 2 1 2.0</_>
     <_>11 12 2 1 2.0</_>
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
     <_>8 0 3 6 -1.0</_>
     <_>8 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 3 -1.0</_>
     <_>10 3 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 1 4 -1.0</_>
     <_>8 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 12 -1.0</_>
     <_>2 1 4 6 2.0</_>
     <_>6 7 4 6 2.0</_>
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
     <_>7 6 5 2 -1.0</_>
     <_>7 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 2 -1.0</_>
     <_>8 9 4 1 2.0</_>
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
     <_>7 8 2 2 -1.0</_>
     <_>7 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 3 -1.0</_>
     <_>6 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 6 -1.0</_>
     <_>4 3 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 1 -1.0</_>
     <_>11 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 2 -1.0</_>
     <_>10 1 3 1 2.0</_>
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
     <_>0 1 12 2 -1.0</_>
     <_>4 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 4 -1.0</_>
     <_>11 3 2 4 2.0</_>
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
     <_>6 11 2 2 -1.0</_>
     <_>6 12 2 1 2.0</_>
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
     <_>1 7 4 4 -1.0</_>
     <_>1 7 2 2 2.0</_>
     <_>3 9 2 2 2.0</_>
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
     <_>9 1 1 8 -1.0</_>
     <_>9 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 2 -1.0</_>
     <_>6 6 4 1 2.0</_>
     <_>10 7 4 1 2.0</_>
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
     <_>2 1 6 8 -1.0</_>
     <_>5 1 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 2 -1.0</_>
     <_>4 3 5 1 2.0</_>
     <_>9 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 8 9 -1.0</_>
     <_>5 0 4 9 2.0</_>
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
     <_>7 3 2 2 -1.0</_>
     <_>8 3 1 2 2.0</_>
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
     <_>2 5 2 8 -1.0</_>
     <_>2 5 1 4 2.0</_>
     <_>3 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 2 -1.0</_>
     <_>5 4 1 1 2.0</_>
     <_>6 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 6 -1.0</_>
     <_>8 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 6 -1.0</_>
     <_>1 4 4 3 2.0</_>
     <_>5 7 4 3 2.0</_>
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
     <_>4 3 2 1 -1.0</_>
     <_>5 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 6 -1.0</_>
     <_>6 0 1 3 2.0</_>
     <_>7 3 1 3 2.0</_>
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
     <_>7 4 4 8 -1.0</_>
     <_>7 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 3 3 -1.0</_>
     <_>2 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 10 2 -1.0</_>
     <_>7 12 5 2 2.0</_>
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
     <_>9 4 2 2 -1.0</_>
     <_>9 4 1 1 2.0</_>
     <_>10 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 8 6 -1.0</_>
     <_>3 7 4 3 2.0</_>
     <_>7 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 2 1 -1.0</_>
     <_>8 11 1 1 2.0</_>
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
     <_>1 5 6 8 -1.0</_>
     <_>4 5 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 7 -1.0</_>
     <_>4 6 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 2 -1.0</_>
     <_>4 6 4 2 2.0</_>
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
     <_>12 7 2 2 -1.0</_>
     <_>13 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 10 2 -1.0</_>
     <_>3 6 5 1 2.0</_>
     <_>8 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 2 -1.0</_>
     <_>9 3 1 2 2.0</_>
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
     <_>12 6 1 2 -1.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 11 2 -1.0</_>
     <_>3 11 11 1 2.0</_>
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
     <_>0 0 12 6 -1.0</_>
     <_>0 3 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 9 2 -1.0</_>
     <_>5 1 9 1 2.0</_>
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
     <_>7 0 6 2 -1.0</_>
     <_>7 0 3 1 2.0</_>
     <_>10 1 3 1 2.0</_>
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
     <_>0 4 4 4 -1.0</_>
     <_>2 4 2 4 2.0</_>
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
     <_>0 2 6 10 -1.0</_>
     <_>0 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 11 -1.0</_>
     <_>3 0 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 6 -1.0</_>
     <_>3 6 4 2 2.0</_>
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
     <_>5 7 3 3 -1.0</_>
     <_>5 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 6 3 -1.0</_>
     <_>11 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 11 4 -1.0</_>
     <_>1 6 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 3 -1.0</_>
     <_>3 11 3 3 2.0</_>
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
     <_>2 13 12 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 1 -1.0</_>
     <_>2 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 2 -1.0</_>
     <_>1 0 3 1 2.0</_>
     <_>4 1 3 1 2.0</_>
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
     <_>1 2 8 8 -1.0</_>
     <_>1 6 8 4 2.0</_>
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
     <_>9 4 4 10 -1.0</_>
     <_>9 4 2 5 2.0</_>
     <_>11 9 2 5 2.0</_>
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
     <_>3 5 4 4 -1.0</_>
     <_>3 7 4 2 2.0</_>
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
     <_>6 0 2 6 -1.0</_>
     <_>6 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 4 -1.0</_>
     <_>6 3 4 2 2.0</_>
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
     <_>4 0 5 6 -1.0</_>
     <_>4 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 4 -1.0</_>
     <_>5 5 1 4 2.0</_>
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
     <_>4 4 3 6 -1.0</_>
     <_>4 6 3 2 2.0</_>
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
     <_>0 6 2 8 -1.0</_>
     <_>1 6 1 8 2.0</_>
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
     <_>9 3 3 6 -1.0</_>
     <_>9 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 1 -1.0</_>
     <_>4 0 1 1 2.0</_>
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
     <_>0 10 9 4 -1.0</_>
     <_>3 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 11 4 -1.0</_>
     <_>0 11 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 4 -1.0</_>
     <_>4 11 2 2 2.0</_>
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
     <_>2 1 4 2 -1.0</_>
     <_>2 1 2 1 2.0</_>
     <_>4 2 2 1 2.0</_>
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
     <_>3 2 9 6 -1.0</_>
     <_>6 2 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 8 -1.0</_>
     <_>2 6 1 4 2.0</_>
     <_>3 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 4 -1.0</_>
     <_>3 9 4 2 2.0</_>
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
     <_>3 12 4 2 -1.0</_>
     <_>3 12 2 1 2.0</_>
     <_>5 13 2 1 2.0</_>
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
     <_>4 6 3 2 -1.0</_>
     <_>4 7 3 1 2.0</_>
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
     <_>11 6 2 2 -1.0</_>
     <_>11 6 1 1 2.0</_>
     <_>12 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 2 -1.0</_>
     <_>11 2 2 1 2.0</_>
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
     <_>0 1 3 10 -1.0</_>
     <_>0 6 3 5 2.0</_>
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
     <_>10 1 4 2 -1.0</_>
     <_>10 1 2 1 2.0</_>
     <_>12 2 2 1 2.0</_>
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
     <_>3 12 6 2 -1.0</_>
     <_>3 12 3 1 2.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 8 6 -1.0</_>
     <_>6 6 8 3 2.0</_>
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
     <_>11 1 1 12 -1.0</_>
     <_>11 5 1 4 2.0</_>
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
     <_>11 12 3 2 -1.0</_>
     <_>11 13 3 1 2.0</_>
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
     <_>8 2 2 10 -1.0</_>
     <_>8 2 1 5 2.0</_>
     <_>9 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 8 -1.0</_>
     <_>4 3 3 4 2.0</_>
     <_>7 7 3 4 2.0</_>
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
     <_>4 2 2 9 -1.0</_>
     <_>5 2 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 8 2 -1.0</_>
     <_>2 4 4 1 2.0</_>
     <_>6 5 4 1 2.0</_>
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
     <_>6 5 4 7 -1.0</_>
     <_>8 5 2 7 2.0</_>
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
     <_>6 8 4 6 -1.0</_>
     <_>6 8 2 3 2.0</_>
     <_>8 11 2 3 2.0</_>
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
     <_>2 11 12 3 -1.0</_>
     <_>6 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 3 -1.0</_>
     <_>6 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 2 2 -1.0</_>
     <_>6 6 1 1 2.0</_>
     <_>7 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 12 -1.0</_>
     <_>11 1 1 6 2.0</_>
     <_>12 7 1 6 2.0</_>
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
     <_>9 0 2 4 -1.0</_>
     <_>10 0 1 4 2.0</_>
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
     <_>5 0 6 1 -1.0</_>
     <_>8 0 3 1 2.0</_>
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
     <_>8 4 5 2 -1.0</_>
     <_>8 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 5 2 9 -1.0</_>
     <_>10 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 3 -1.0</_>
     <_>9 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 1 2 -1.0</_>
     <_>1 6 1 1 2.0</_>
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
     <_>3 4 4 3 -1.0</_>
     <_>5 4 2 3 2.0</_>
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
     <_>8 4 3 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 1 2 -1.0</_>
     <_>3 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 1 12 -1.0</_>
     <_>2 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 4 -1.0</_>
     <_>12 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 10 -1.0</_>
     <_>4 6 4 5 2.0</_>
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
     <_>1 3 6 8 -1.0</_>
     <_>3 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 8 -1.0</_>
     <_>7 7 7 4 2.0</_>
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
     <_>2 6 10 2 -1.0</_>
     <_>2 6 5 1 2.0</_>
     <_>7 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 3 1 -1.0</_>
     <_>5 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 7 2 -1.0</_>
     <_>7 4 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 2 -1.0</_>
     <_>0 2 1 1 2.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 6 -1.0</_>
     <_>3 1 1 3 2.0</_>
     <_>4 4 1 3 2.0</_>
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
     <_>5 1 4 4 -1.0</_>
     <_>7 1 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 6 4 -1.0</_>
     <_>4 0 3 4 2.0</_>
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
     <_>2 2 9 6 -1.0</_>
     <_>2 5 9 3 2.0</_>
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
     <_>9 3 2 6 -1.0</_>
     <_>9 3 1 3 2.0</_>
     <_>10 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 8 2 -1.0</_>
     <_>4 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 8 12 -1.0</_>
     <_>10 2 4 12 2.0</_>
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
     <_>8 1 2 1 -1.0</_>
     <_>9 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 6 4 -1.0</_>
     <_>2 11 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 3 2 -1.0</_>
     <_>1 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 8 2 -1.0</_>
     <_>6 2 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 7 2 -1.0</_>
     <_>3 3 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 2 -1.0</_>
     <_>11 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 2 -1.0</_>
     <_>0 0 5 1 2.0</_>
     <_>5 1 5 1 2.0</_>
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
     <_>2 6 1 2 -1.0</_>
     <_>2 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 7 4 -1.0</_>
     <_>0 2 7 2 2.0</_>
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
     <_>3 10 4 1 -1.0</_>
     <_>5 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 9 6 -1.0</_>
     <_>4 10 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 10 -1.0</_>
     <_>5 0 1 5 2.0</_>
     <_>6 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 1 2 -1.0</_>
     <_>12 9 1 1 2.0</_>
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
     <_>0 1 10 4 -1.0</_>
     <_>0 1 5 2 2.0</_>
     <_>5 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 9 4 -1.0</_>
     <_>7 3 3 4 2.0</_>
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
     <_>5 2 4 4 -1.0</_>
     <_>7 2 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 6 -1.0</_>
     <_>9 5 1 3 2.0</_>
     <_>10 8 1 3 2.0</_>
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
     <_>7 0 6 2 -1.0</_>
     <_>10 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 13 -1.0</_>
     <_>2 1 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 4 -1.0</_>
     <_>1 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 7 -1.0</_>
     <_>8 1 1 7 2.0</_>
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
     <_>0 2 6 2 -1.0</_>
     <_>0 2 3 1 2.0</_>
     <_>3 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 6 3 -1.0</_>
     <_>11 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 3 4 -1.0</_>
     <_>4 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 3 2 -1.0</_>
     <_>5 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 8 2 -1.0</_>
     <_>4 6 8 1 2.0</_>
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
     <_>8 2 6 8 -1.0</_>
     <_>8 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 12 2 -1.0</_>
     <_>2 11 6 1 2.0</_>
     <_>8 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 3 -1.0</_>
     <_>5 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 3 -1.0</_>
     <_>0 1 3 1 2.0</_>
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
     <_>1 0 2 2 -1.0</_>
     <_>1 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 4 -1.0</_>
     <_>5 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 12 -1.0</_>
     <_>2 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 7 4 -1.0</_>
     <_>3 7 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 1 4 -1.0</_>
     <_>6 4 1 2 2.0</_>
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
     <_>3 6 2 3 -1.0</_>
     <_>4 6 1 3 2.0</_>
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
     <_>1 10 13 4 -1.0</_>
     <_>1 12 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 2 1 -1.0</_>
     <_>10 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 4 4 -1.0</_>
     <_>8 10 2 2 2.0</_>
     <_>10 12 2 2 2.0</_>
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
     <_>10 11 4 1 -1.0</_>
     <_>12 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 8 2 -1.0</_>
     <_>3 5 4 1 2.0</_>
     <_>7 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 3 -1.0</_>
     <_>5 0 4 3 2.0</_>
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
     <_>6 12 3 2 -1.0</_>
     <_>6 13 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 1 2 -1.0</_>
     <_>9 2 1 1 2.0</_>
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
     <_>10 7 3 4 -1.0</_>
     <_>10 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 1 2 -1.0</_>
     <_>9 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 10 -1.0</_>
     <_>7 7 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 3 -1.0</_>
     <_>8 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 8 -1.0</_>
     <_>7 1 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 4 -1.0</_>
     <_>6 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 1 -1.0</_>
     <_>5 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 3 3 -1.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 4 -1.0</_>
     <_>1 10 4 2 2.0</_>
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
     <_>4 1 2 9 -1.0</_>
     <_>5 1 1 9 2.0</_>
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
     <_>8 3 2 3 -1.0</_>
     <_>9 3 1 3 2.0</_>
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
     <_>4 8 7 6 -1.0</_>
     <_>4 11 7 3 2.0</_>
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
     <_>8 1 6 4 -1.0</_>
     <_>8 1 3 2 2.0</_>
     <_>11 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 6 -1.0</_>
     <_>5 0 1 3 2.0</_>
     <_>6 3 1 3 2.0</_>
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
     <_>4 4 4 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
     <_>6 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 2 -1.0</_>
     <_>2 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 8 -1.0</_>
     <_>4 1 1 4 2.0</_>
     <_>5 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 10 -1.0</_>
     <_>6 4 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 12 3 -1.0</_>
     <_>7 11 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 8 1 -1.0</_>
     <_>8 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 12 2 -1.0</_>
     <_>8 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 9 -1.0</_>
     <_>3 3 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 12 -1.0</_>
     <_>1 2 2 6 2.0</_>
     <_>3 8 2 6 2.0</_>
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
     <_>0 0 4 6 -1.0</_>
     <_>0 0 2 3 2.0</_>
     <_>2 3 2 3 2.0</_>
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
     <_>6 1 8 7 -1.0</_>
     <_>10 1 4 7 2.0</_>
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
     <_>0 6 8 2 -1.0</_>
     <_>0 6 4 1 2.0</_>
     <_>4 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 14 -1.0</_>
     <_>2 0 3 7 2.0</_>
     <_>5 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 1 10 -1.0</_>
     <_>5 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 2 4 -1.0</_>
     <_>9 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 6 6 -1.0</_>
     <_>7 8 3 3 2.0</_>
     <_>10 11 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 10 -1.0</_>
     <_>9 4 1 5 2.0</_>
     <_>10 9 1 5 2.0</_>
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
     <_>4 10 3 2 -1.0</_>
     <_>4 11 3 1 2.0</_>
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
     <_>5 5 8 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
     <_>9 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 6 12 -1.0</_>
     <_>4 1 3 6 2.0</_>
     <_>7 7 3 6 2.0</_>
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
     <_>3 9 2 4 -1.0</_>
     <_>4 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 4 -1.0</_>
     <_>12 10 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 4 -1.0</_>
     <_>11 6 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 4 7 -1.0</_>
     <_>3 5 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 4 2 -1.0</_>
     <_>8 8 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 6 6 -1.0</_>
     <_>7 1 3 3 2.0</_>
     <_>10 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 4 -1.0</_>
     <_>11 2 3 4 2.0</_>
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
     <_>3 6 2 6 -1.0</_>
     <_>4 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 2 -1.0</_>
     <_>0 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 4 2 -1.0</_>
     <_>0 6 2 1 2.0</_>
     <_>2 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 4 1 -1.0</_>
     <_>3 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 3 -1.0</_>
     <_>9 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 2 3 -1.0</_>
     <_>9 7 1 3 2.0</_>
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
     <_>1 8 3 4 -1.0</_>
     <_>1 10 3 2 2.0</_>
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
     <_>7 4 4 6 -1.0</_>
     <_>7 4 2 3 2.0</_>
     <_>9 7 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 4 2 -1.0</_>
     <_>9 6 2 1 2.0</_>
     <_>11 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 4 -1.0</_>
     <_>4 6 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 4 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 8 5 4 -1.0</_>
     <_>3 10 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 1 -1.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 6 5 -1.0</_>
     <_>4 1 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 6 -1.0</_>
     <_>6 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 1 10 -1.0</_>
     <_>0 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 5 6 -1.0</_>
     <_>8 7 5 3 2.0</_>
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
     <_>3 8 2 6 -1.0</_>
     <_>3 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 9 1 -1.0</_>
     <_>5 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 9 9 -1.0</_>
     <_>3 1 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 2 -1.0</_>
     <_>0 2 3 1 2.0</_>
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
     <_>0 0 6 8 -1.0</_>
     <_>3 0 3 8 2.0</_>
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
     <_>0 10 8 4 -1.0</_>
     <_>0 10 4 2 2.0</_>
     <_>4 12 4 2 2.0</_>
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
     <_>4 0 2 2 -1.0</_>
     <_>4 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 11 4 -1.0</_>
     <_>1 4 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 3 -1.0</_>
     <_>2 4 1 3 2.0</_>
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
     <_>4 3 2 2 -1.0</_>
     <_>4 4 2 1 2.0</_>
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
     <_>0 1 10 12 -1.0</_>
     <_>0 7 10 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 4 2 -1.0</_>
     <_>7 7 4 1 2.0</_>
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
     <_>10 3 4 1 -1.0</_>
     <_>12 3 2 1 2.0</_>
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
     <_>2 2 2 8 -1.0</_>
     <_>2 6 2 4 2.0</_>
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
     <_>10 1 4 13 -1.0</_>
     <_>12 1 2 13 2.0</_>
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
     <_>0 0 4 14 -1.0</_>
     <_>2 0 2 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 4 -1.0</_>
     <_>0 6 12 2 2.0</_>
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
     <_>2 1 2 1 -1.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 8 4 -1.0</_>
     <_>5 10 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 12 -1.0</_>
     <_>2 1 2 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 1 10 -1.0</_>
     <_>4 7 1 5 2.0</_>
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
     <_>9 1 3 2 -1.0</_>
     <_>9 2 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 1 4 -1.0</_>
     <_>4 8 1 2 2.0</_>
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
     <_>1 0 1 2 -1.0</_>
     <_>1 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 12 -1.0</_>
     <_>4 2 3 6 2.0</_>
     <_>7 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 9 4 -1.0</_>
     <_>5 11 9 2 2.0</_>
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
     <_>8 6 2 8 -1.0</_>
     <_>9 6 1 8 2.0</_>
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
     <_>12 3 2 9 -1.0</_>
     <_>13 3 1 9 2.0</_>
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
     <_>11 2 3 2 -1.0</_>
     <_>11 3 3 1 2.0</_>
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
     <_>9 2 3 12 -1.0</_>
     <_>10 2 1 12 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 8 2 -1.0</_>
     <_>5 2 4 1 2.0</_>
     <_>9 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 6 6 -1.0</_>
     <_>2 7 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 6 -1.0</_>
     <_>0 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 11 6 -1.0</_>
     <_>2 3 11 3 2.0</_>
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
     <_>7 2 2 5 -1.0</_>
     <_>8 2 1 5 2.0</_>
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
     <_>0 11 10 2 -1.0</_>
     <_>0 12 10 1 2.0</_>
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
     <_>4 8 2 6 -1.0</_>
     <_>4 8 1 3 2.0</_>
     <_>5 11 1 3 2.0</_>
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
     <_>5 10 8 4 -1.0</_>
     <_>5 12 8 2 2.0</_>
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
     <_>9 2 2 7 -1.0</_>
     <_>10 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 7 10 -1.0</_>
     <_>1 9 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 6 -1.0</_>
     <_>0 1 1 3 2.0</_>
     <_>1 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 4 2 -1.0</_>
     <_>4 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 7 -1.0</_>
     <_>6 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 4 -1.0</_>
     <_>2 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 1 10 -1.0</_>
     <_>7 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 6 -1.0</_>
     <_>10 2 2 2 2.0</_>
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
     <_>2 5 4 2 -1.0</_>
     <_>2 6 4 1 2.0</_>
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
     <_>0 6 1 2 -1.0</_>
     <_>0 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 2 1 -1.0</_>
     <_>6 8 1 1 2.0</_>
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
     <_>0 4 5 4 -1.0</_>
     <_>0 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 4 6 -1.0</_>
     <_>8 8 2 3 2.0</_>
     <_>10 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 10 4 2 -1.0</_>
     <_>0 10 2 1 2.0</_>
     <_>2 11 2 1 2.0</_>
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
     <_>7 8 2 6 -1.0</_>
     <_>7 8 1 3 2.0</_>
     <_>8 11 1 3 2.0</_>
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
     <_>4 0 2 3 -1.0</_>
     <_>5 0 1 3 2.0</_>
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
     <_>9 3 2 8 -1.0</_>
     <_>9 3 1 4 2.0</_>
     <_>10 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 4 5 -1.0</_>
     <_>5 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 8 -1.0</_>
     <_>6 3 1 4 2.0</_>
     <_>7 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 3 -1.0</_>
     <_>9 3 1 1 2.0</_>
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
     <_>5 1 2 5 -1.0</_>
     <_>6 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 12 -1.0</_>
     <_>4 2 2 6 2.0</_>
     <_>6 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 4 -1.0</_>
     <_>9 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 10 -1.0</_>
     <_>12 9 2 5 2.0</_>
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
     <_>10 7 2 6 -1.0</_>
     <_>11 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 3 4 -1.0</_>
     <_>8 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 5 4 -1.0</_>
     <_>6 8 5 2 2.0</_>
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
     <_>1 0 12 2 -1.0</_>
     <_>5 0 4 2 2.0</_>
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
     <_>0 12 2 2 -1.0</_>
     <_>1 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 1 2 -1.0</_>
     <_>1 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 3 -1.0</_>
     <_>7 4 3 3 2.0</_>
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
     <_>0 10 3 4 -1.0</_>
     <_>0 12 3 2 2.0</_>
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
     <_>11 0 2 2 -1.0</_>
     <_>11 0 1 1 2.0</_>
     <_>12 1 1 1 2.0</_>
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
     <_>5 1 1 4 -1.0</_>
     <_>5 3 1 2 2.0</_>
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
     <_>1 12 5 2 -1.0</_>
     <_>1 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 4 3 -1.0</_>
     <_>3 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 2 4 -1.0</_>
     <_>12 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 2 -1.0</_>
     <_>8 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 4 9 -1.0</_>
     <_>10 5 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 8 -1.0</_>
     <_>1 3 1 4 2.0</_>
     <_>2 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 4 9 -1.0</_>
     <_>10 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 2 6 -1.0</_>
     <_>3 0 1 3 2.0</_>
     <_>4 3 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 4 -1.0</_>
     <_>7 9 3 2 2.0</_>
     <_>10 11 3 2 2.0</_>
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
     <_>1 7 1 4 -1.0</_>
     <_>1 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 2 2 -1.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 7 2 -1.0</_>
     <_>1 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 4 -1.0</_>
     <_>2 8 2 2 2.0</_>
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
     <_>5 1 3 1 -1.0</_>
     <_>6 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 5 -1.0</_>
     <_>6 6 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 1 8 -1.0</_>
     <_>9 6 1 4 2.0</_>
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
     <_>4 4 6 6 -1.0</_>
     <_>4 7 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 4 -1.0</_>
     <_>0 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 8 1 -1.0</_>
     <_>5 6 4 1 2.0</_>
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
     <_>6 3 2 6 -1.0</_>
     <_>6 3 1 3 2.0</_>
     <_>7 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 6 5 -1.0</_>
     <_>6 3 2 5 2.0</_>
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
     <_>0 6 2 4 -1.0</_>
     <_>0 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 6 -1.0</_>
     <_>8 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 8 4 -1.0</_>
     <_>4 3 4 2 2.0</_>
     <_>8 5 4 2 2.0</_>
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
     <_>2 10 4 4 -1.0</_>
     <_>2 10 2 2 2.0</_>
     <_>4 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 10 -1.0</_>
     <_>12 3 1 5 2.0</_>
     <_>13 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 8 10 -1.0</_>
     <_>4 6 8 5 2.0</_>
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
     <_>0 2 8 8 -1.0</_>
     <_>0 2 4 4 2.0</_>
     <_>4 6 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 13 6 -1.0</_>
     <_>1 7 13 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 2 -1.0</_>
     <_>6 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 7 2 -1.0</_>
     <_>7 7 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 4 -1.0</_>
     <_>3 0 4 2 2.0</_>
     <_>7 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 5 8 -1.0</_>
     <_>8 5 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 8 -1.0</_>
     <_>2 5 2 4 2.0</_>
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
     <_>5 4 6 2 -1.0</_>
     <_>8 4 3 2 2.0</_>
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
     <_>3 1 1 2 -1.0</_>
     <_>3 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 12 -1.0</_>
     <_>11 2 1 6 2.0</_>
     <_>12 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 1 -1.0</_>
     <_>9 4 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 12 -1.0</_>
     <_>11 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 5 2 -1.0</_>
     <_>7 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 4 2 -1.0</_>
     <_>12 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 4 -1.0</_>
     <_>4 6 6 2 2.0</_>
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
     <_>5 3 4 2 -1.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 2 5 -1.0</_>
     <_>12 0 1 5 2.0</_>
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
     <_>4 3 3 8 -1.0</_>
     <_>4 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 2 -1.0</_>
     <_>0 2 8 1 2.0</_>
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
     <_>6 9 2 4 -1.0</_>
     <_>6 11 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 7 2 -1.0</_>
     <_>0 3 7 1 2.0</_>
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
     <_>2 10 6 4 -1.0</_>
     <_>2 12 6 2 2.0</_>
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
     <_>12 0 2 5 -1.0</_>
     <_>13 0 1 5 2.0</_>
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
     <_>1 0 2 8 -1.0</_>
     <_>1 0 1 4 2.0</_>
     <_>2 4 1 4 2.0</_>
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
     <_>0 3 14 2 -1.0</_>
     <_>7 3 7 2 2.0</_>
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
     <_>13 10 1 4 -1.0</_>
     <_>13 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 9 -1.0</_>
     <_>3 3 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 1 4 -1.0</_>
     <_>4 11 1 2 2.0</_>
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
     <_>0 0 12 14 -1.0</_>
     <_>6 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 1 -1.0</_>
     <_>5 0 5 1 2.0</_>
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
     <_>8 0 6 5 -1.0</_>
     <_>11 0 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 2 4 -1.0</_>
     <_>6 7 1 2 2.0</_>
     <_>7 9 1 2 2.0</_>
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
     <_>12 2 1 8 -1.0</_>
     <_>12 6 1 4 2.0</_>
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
     <_>0 1 12 1 -1.0</_>
     <_>4 1 4 1 2.0</_>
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
     <_>1 0 10 2 -1.0</_>
     <_>1 1 10 1 2.0</_>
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
     <_>0 3 2 1 -1.0</_>
     <_>1 3 1 1 2.0</_>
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
     <_>3 4 4 2 -1.0</_>
     <_>3 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 12 1 -1.0</_>
     <_>4 7 4 1 2.0</_>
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
     <_>4 6 1 2 -1.0</_>
     <_>4 7 1 1 2.0</_>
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
     <_>2 12 1 2 -1.0</_>
     <_>2 13 1 1 2.0</_>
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
     <_>11 4 2 2 -1.0</_>
     <_>11 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 10 -1.0</_>
     <_>12 9 1 5 2.0</_>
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
     <_>4 0 2 2 -1.0</_>
     <_>4 0 1 1 2.0</_>
     <_>5 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 1 3 -1.0</_>
     <_>2 7 1 1 2.0</_>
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
     <_>10 0 2 4 -1.0</_>
     <_>10 0 1 2 2.0</_>
     <_>11 2 1 2 2.0</_>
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
     <_>5 11 1 2 -1.0</_>
     <_>5 12 1 1 2.0</_>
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
     <_>0 6 2 6 -1.0</_>
     <_>0 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 7 4 -1.0</_>
     <_>2 9 7 2 2.0</_>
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
     <_>3 4 6 8 -1.0</_>
     <_>3 4 3 4 2.0</_>
     <_>6 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 4 6 -1.0</_>
     <_>5 8 2 3 2.0</_>
     <_>7 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 1 2 -1.0</_>
     <_>1 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 2 1 -1.0</_>
     <_>8 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 1 2 -1.0</_>
     <_>4 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 4 2 -1.0</_>
     <_>9 12 4 1 2.0</_>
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
     <_>6 3 4 2 -1.0</_>
     <_>6 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 2 -1.0</_>
     <_>2 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 2 -1.0</_>
     <_>3 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 5 -1.0</_>
     <_>11 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 4 1 -1.0</_>
     <_>10 13 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 2 7 -1.0</_>
     <_>12 3 1 7 2.0</_>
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
     <_>8 4 4 2 -1.0</_>
     <_>8 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 6 2 6 -1.0</_>
     <_>11 9 2 3 2.0</_>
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
     <_>1 5 2 2 -1.0</_>
     <_>1 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 6 6 -1.0</_>
     <_>0 6 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>7 0 7 2 2.0</_>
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
     <_>13 1 1 2 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 10 -1.0</_>
     <_>6 2 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>3 6 2 2 2.0</_>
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
     <_>9 7 2 1 -1.0</_>
     <_>10 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 2 -1.0</_>
     <_>12 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 2 -1.0</_>
     <_>10 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 6 -1.0</_>
     <_>11 5 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 7 4 -1.0</_>
     <_>1 10 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 10 3 -1.0</_>
     <_>5 9 5 3 2.0</_>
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
     <_>7 3 1 2 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 11 4 -1.0</_>
     <_>2 4 11 2 2.0</_>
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
     <_>6 1 2 4 -1.0</_>
     <_>6 1 1 2 2.0</_>
     <_>7 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 6 -1.0</_>
     <_>5 1 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 6 8 -1.0</_>
     <_>2 6 3 4 2.0</_>
     <_>5 10 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 3 -1.0</_>
     <_>4 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 3 6 -1.0</_>
     <_>4 2 1 6 2.0</_>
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
     <_>0 9 6 2 -1.0</_>
     <_>0 10 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 11 6 2 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 4 -1.0</_>
     <_>7 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 6 6 -1.0</_>
     <_>4 5 3 3 2.0</_>
     <_>7 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 2 -1.0</_>
     <_>8 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 10 5 -1.0</_>
     <_>9 3 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 2 -1.0</_>
     <_>3 3 2 2 2.0</_>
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
     <_>9 6 2 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 4 2 -1.0</_>
     <_>2 11 2 1 2.0</_>
     <_>4 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 4 -1.0</_>
     <_>8 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 1 4 -1.0</_>
     <_>11 7 1 2 2.0</_>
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
     <_>7 3 2 6 -1.0</_>
     <_>8 3 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 2 -1.0</_>
     <_>0 3 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 4 6 -1.0</_>
     <_>2 4 4 3 2.0</_>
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
     <_>10 0 2 3 -1.0</_>
     <_>11 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 8 -1.0</_>
     <_>10 1 1 4 2.0</_>
     <_>11 5 1 4 2.0</_>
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
     <_>12 5 1 2 -1.0</_>
     <_>12 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 5 -1.0</_>
     <_>4 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 13 -1.0</_>
     <_>8 0 6 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 5 8 -1.0</_>
     <_>4 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 3 -1.0</_>
     <_>4 11 4 3 2.0</_>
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
     <_>7 3 2 10 -1.0</_>
     <_>7 3 1 5 2.0</_>
     <_>8 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 2 6 -1.0</_>
     <_>2 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 2 12 -1.0</_>
     <_>10 0 1 6 2.0</_>
     <_>11 6 1 6 2.0</_>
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
     <_>0 0 6 6 -1.0</_>
     <_>0 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 9 -1.0</_>
     <_>8 4 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 9 -1.0</_>
     <_>13 1 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 1 -1.0</_>
     <_>3 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 5 -1.0</_>
     <_>2 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 11 2 -1.0</_>
     <_>0 6 11 1 2.0</_>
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
     <_>3 0 2 2 -1.0</_>
     <_>4 0 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 6 2 -1.0</_>
     <_>9 12 2 2 2.0</_>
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
     <_>9 1 2 10 -1.0</_>
     <_>9 6 2 5 2.0</_>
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
     <_>4 4 4 2 -1.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 2 4 -1.0</_>
     <_>10 2 1 2 2.0</_>
     <_>11 4 1 2 2.0</_>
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
     <_>0 12 11 2 -1.0</_>
     <_>0 13 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 11 2 -1.0</_>
     <_>2 11 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 2 6 -1.0</_>
     <_>1 5 1 6 2.0</_>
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
     <_>5 2 6 2 -1.0</_>
     <_>7 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 8 -1.0</_>
     <_>3 2 3 8 2.0</_>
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
     <_>5 0 3 2 -1.0</_>
     <_>5 1 3 1 2.0</_>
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
     <_>8 0 2 10 -1.0</_>
     <_>8 0 1 5 2.0</_>
     <_>9 5 1 5 2.0</_>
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
     <_>12 0 2 8 -1.0</_>
     <_>12 0 1 4 2.0</_>
     <_>13 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 5 -1.0</_>
     <_>11 8 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 8 -1.0</_>
     <_>5 5 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 4 2 -1.0</_>
     <_>8 12 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 12 8 -1.0</_>
     <_>7 3 6 8 2.0</_>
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
     <_>6 0 8 2 -1.0</_>
     <_>10 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 6 -1.0</_>
     <_>3 7 2 3 2.0</_>
     <_>5 10 2 3 2.0</_>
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
     <_>12 2 2 1 -1.0</_>
     <_>13 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 8 4 -1.0</_>
     <_>5 1 4 2 2.0</_>
     <_>9 3 4 2 2.0</_>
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
     <_>2 0 4 2 -1.0</_>
     <_>2 0 2 1 2.0</_>
     <_>4 1 2 1 2.0</_>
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
     <_>6 1 2 12 -1.0</_>
     <_>6 1 1 6 2.0</_>
     <_>7 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 12 -1.0</_>
     <_>0 7 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 10 2 -1.0</_>
     <_>1 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 2 3 -1.0</_>
     <_>5 11 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 6 1 -1.0</_>
     <_>6 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 4 -1.0</_>
     <_>5 3 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 10 -1.0</_>
     <_>1 9 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 2 -1.0</_>
     <_>5 2 2 1 2.0</_>
     <_>7 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 1 6 -1.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 3 -1.0</_>
     <_>6 2 2 3 2.0</_>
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
     <_>11 8 2 5 -1.0</_>
     <_>12 8 1 5 2.0</_>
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
     <_>13 3 1 2 -1.0</_>
     <_>13 4 1 1 2.0</_>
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
     <_>5 4 4 2 -1.0</_>
     <_>5 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 2 2 -1.0</_>
     <_>8 12 1 1 2.0</_>
     <_>9 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 4 3 -1.0</_>
     <_>9 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 2 4 -1.0</_>
     <_>3 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 6 -1.0</_>
     <_>8 3 3 6 2.0</_>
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
     <_>6 1 2 6 -1.0</_>
     <_>6 1 1 3 2.0</_>
     <_>7 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 6 2 -1.0</_>
     <_>2 12 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 8 2 -1.0</_>
     <_>1 8 4 1 2.0</_>
     <_>5 9 4 1 2.0</_>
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
     <_>3 2 2 8 -1.0</_>
     <_>3 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 5 -1.0</_>
     <_>9 2 3 5 2.0</_>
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
     <_>0 5 14 9 -1.0</_>
     <_>0 8 14 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 5 -1.0</_>
     <_>6 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 6 3 -1.0</_>
     <_>10 3 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 3 6 -1.0</_>
     <_>7 6 3 3 2.0</_>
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
     <_>2 8 12 3 -1.0</_>
     <_>6 8 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>1 6 2 1 2.0</_>
     <_>3 7 2 1 2.0</_>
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
     <_>6 2 8 2 -1.0</_>
     <_>6 2 4 1 2.0</_>
     <_>10 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 3 3 -1.0</_>
     <_>12 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 8 -1.0</_>
     <_>1 6 6 4 2.0</_>
     <_>7 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 8 1 -1.0</_>
     <_>4 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 8 1 -1.0</_>
     <_>6 13 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 6 2 -1.0</_>
     <_>0 5 3 1 2.0</_>
     <_>3 6 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 2 10 -1.0</_>
     <_>3 4 1 5 2.0</_>
     <_>4 9 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 5 2 -1.0</_>
     <_>4 8 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 2 -1.0</_>
     <_>4 12 1 1 2.0</_>
     <_>5 13 1 1 2.0</_>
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
     <_>3 0 6 4 -1.0</_>
     <_>3 2 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 4 -1.0</_>
     <_>7 5 2 2 2.0</_>
     <_>9 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 12 3 -1.0</_>
     <_>6 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 11 6 -1.0</_>
     <_>2 10 11 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 4 -1.0</_>
     <_>3 2 1 2 2.0</_>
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
     <_>10 8 2 2 -1.0</_>
     <_>11 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 2 -1.0</_>
     <_>9 6 1 2 2.0</_>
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
     <_>0 7 6 7 -1.0</_>
     <_>2 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 12 2 -1.0</_>
     <_>0 8 6 1 2.0</_>
     <_>6 9 6 1 2.0</_>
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
     <_>4 4 9 1 -1.0</_>
     <_>7 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 5 -1.0</_>
     <_>5 3 2 5 2.0</_>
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
     <_>5 2 6 5 -1.0</_>
     <_>7 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 6 3 -1.0</_>
     <_>2 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 1 8 -1.0</_>
     <_>6 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 3 2 -1.0</_>
     <_>0 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 6 -1.0</_>
     <_>3 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 5 3 4 -1.0</_>
     <_>11 7 3 2 2.0</_>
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
     <_>3 3 2 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
     <_>4 5 1 2 2.0</_>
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
     <_>4 5 1 2 -1.0</_>
     <_>4 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 1 -1.0</_>
     <_>3 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 4 -1.0</_>
     <_>9 6 1 2 2.0</_>
     <_>10 8 1 2 2.0</_>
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
     <_>6 2 4 3 -1.0</_>
     <_>8 2 2 3 2.0</_>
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
     <_>5 6 8 8 -1.0</_>
     <_>5 10 8 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 6 4 -1.0</_>
     <_>7 11 6 2 2.0</_>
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
     <_>2 0 2 8 -1.0</_>
     <_>2 0 1 4 2.0</_>
     <_>3 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 14 -1.0</_>
     <_>2 0 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 9 -1.0</_>
     <_>3 3 1 9 2.0</_>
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
     <_>5 1 2 6 -1.0</_>
     <_>6 1 1 6 2.0</_>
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
     <_>12 1 2 8 -1.0</_>
     <_>13 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 1 4 -1.0</_>
     <_>1 5 1 2 2.0</_>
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
     <_>0 2 13 8 -1.0</_>
     <_>0 6 13 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 5 2 -1.0</_>
     <_>8 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 6 -1.0</_>
     <_>5 3 6 2 2.0</_>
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
     <_>4 8 10 3 -1.0</_>
     <_>9 8 5 3 2.0</_>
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
     <_>6 4 3 9 -1.0</_>
     <_>6 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 9 8 -1.0</_>
     <_>6 4 3 8 2.0</_>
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
     <_>6 4 1 6 -1.0</_>
     <_>6 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 6 -1.0</_>
     <_>3 3 3 3 2.0</_>
     <_>6 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 2 6 -1.0</_>
     <_>10 7 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 8 -1.0</_>
     <_>10 4 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 1 4 -1.0</_>
     <_>5 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 4 -1.0</_>
     <_>6 6 2 2 2.0</_>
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
     <_>4 0 1 12 -1.0</_>
     <_>4 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 1 2 -1.0</_>
     <_>8 3 1 1 2.0</_>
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
     <_>4 7 1 2 -1.0</_>
     <_>4 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 5 2 -1.0</_>
     <_>2 9 5 1 2.0</_>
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
     <_>3 3 3 8 -1.0</_>
     <_>3 7 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 4 -1.0</_>
     <_>6 12 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 5 2 -1.0</_>
     <_>9 1 5 1 2.0</_>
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
     <_>6 6 4 2 -1.0</_>
     <_>8 6 2 2 2.0</_>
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
     <_>9 6 2 2 -1.0</_>
     <_>10 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 8 2 -1.0</_>
     <_>1 3 4 1 2.0</_>
     <_>5 4 4 1 2.0</_>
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
     <_>2 1 12 1 -1.0</_>
     <_>6 1 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 4 -1.0</_>
     <_>5 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 3 1 -1.0</_>
     <_>7 7 1 1 2.0</_>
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
     <_>3 0 2 3 -1.0</_>
     <_>4 0 1 3 2.0</_>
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
     <_>6 4 3 1 -1.0</_>
     <_>7 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 2 4 -1.0</_>
     <_>3 7 1 2 2.0</_>
     <_>4 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 12 2 -1.0</_>
     <_>2 1 6 1 2.0</_>
     <_>8 2 6 1 2.0</_>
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
     <_>6 2 2 9 -1.0</_>
     <_>7 2 1 9 2.0</_>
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
     <_>9 4 3 2 -1.0</_>
     <_>9 5 3 1 2.0</_>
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
     <_>0 4 8 10 -1.0</_>
     <_>0 4 4 5 2.0</_>
     <_>4 9 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 8 4 -1.0</_>
     <_>10 7 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 10 -1.0</_>
     <_>1 4 3 5 2.0</_>
     <_>4 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 4 -1.0</_>
     <_>6 0 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 9 4 1 -1.0</_>
     <_>12 9 2 1 2.0</_>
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
     <_>0 4 1 6 -1.0</_>
     <_>0 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 4 -1.0</_>
     <_>2 9 1 2 2.0</_>
     <_>3 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 8 4 -1.0</_>
     <_>2 8 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 9 12 -1.0</_>
     <_>0 8 9 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 2 -1.0</_>
     <_>3 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 12 5 -1.0</_>
     <_>5 0 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 6 12 -1.0</_>
     <_>6 2 3 6 2.0</_>
     <_>9 8 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 4 3 -1.0</_>
     <_>4 8 2 3 2.0</_>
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
     <_>7 12 7 2 -1.0</_>
     <_>7 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 12 -1.0</_>
     <_>0 0 5 6 2.0</_>
     <_>5 6 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 9 1 -1.0</_>
     <_>8 4 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 3 1 -1.0</_>
     <_>10 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 2 10 -1.0</_>
     <_>8 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 4 2 -1.0</_>
     <_>8 5 2 2 2.0</_>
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
     <_>8 0 3 1 -1.0</_>
     <_>9 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 5 4 -1.0</_>
     <_>4 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 3 -1.0</_>
     <_>7 0 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 2 -1.0</_>
     <_>2 0 3 1 2.0</_>
     <_>5 1 3 1 2.0</_>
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
     <_>0 0 6 8 -1.0</_>
     <_>0 0 3 4 2.0</_>
     <_>3 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 6 -1.0</_>
     <_>7 2 2 3 2.0</_>
     <_>9 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 1 -1.0</_>
     <_>8 3 3 1 2.0</_>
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
     <_>6 4 2 5 -1.0</_>
     <_>7 4 1 5 2.0</_>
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
     <_>4 5 2 3 -1.0</_>
     <_>5 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 6 -1.0</_>
     <_>2 2 2 6 2.0</_>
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
     <_>9 9 4 2 -1.0</_>
     <_>9 9 2 1 2.0</_>
     <_>11 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 7 -1.0</_>
     <_>5 4 1 7 2.0</_>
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
     <_>8 1 2 2 -1.0</_>
     <_>8 1 1 1 2.0</_>
     <_>9 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 5 8 -1.0</_>
     <_>5 9 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 1 8 -1.0</_>
     <_>10 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 2 -1.0</_>
     <_>7 7 2 2 2.0</_>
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
     <_>5 4 6 3 -1.0</_>
     <_>8 4 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 10 10 -1.0</_>
     <_>7 4 5 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 13 2 1 -1.0</_>
     <_>8 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 2 11 -1.0</_>
     <_>7 1 1 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 1 -1.0</_>
     <_>9 5 2 1 2.0</_>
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
     <_>7 4 6 4 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 10 8 -1.0</_>
     <_>3 4 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 4 -1.0</_>
     <_>9 8 3 2 2.0</_>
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
     <_>0 6 4 8 -1.0</_>
     <_>2 6 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 2 -1.0</_>
     <_>7 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 10 -1.0</_>
     <_>4 5 7 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 5 3 -1.0</_>
     <_>0 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>5 5 1 1 2.0</_>
     <_>6 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 1 -1.0</_>
     <_>4 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 2 -1.0</_>
     <_>6 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 4 2 -1.0</_>
     <_>3 4 2 1 2.0</_>
     <_>5 5 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 8 2 -1.0</_>
     <_>7 0 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 1 4 -1.0</_>
     <_>2 10 1 2 2.0</_>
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
     <_>1 8 4 2 -1.0</_>
     <_>1 9 4 1 2.0</_>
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
     <_>3 3 1 2 -1.0</_>
     <_>3 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 1 6 -1.0</_>
     <_>3 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 7 9 -1.0</_>
     <_>5 8 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 1 2 -1.0</_>
     <_>11 2 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 1 4 -1.0</_>
     <_>11 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 6 -1.0</_>
     <_>4 4 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 1 -1.0</_>
     <_>3 1 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 11 -1.0</_>
     <_>12 0 2 11 2.0</_>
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
     <_>2 4 2 2 -1.0</_>
     <_>3 4 1 2 2.0</_>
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
     <_>9 0 2 2 -1.0</_>
     <_>9 1 2 1 2.0</_>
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
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 3 -1.0</_>
     <_>9 8 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 1 6 -1.0</_>
     <_>6 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 3 2 -1.0</_>
     <_>4 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 9 -1.0</_>
     <_>2 4 8 3 2.0</_>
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
     <_>9 5 3 4 -1.0</_>
     <_>9 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 6 -1.0</_>
     <_>9 6 1 2 2.0</_>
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
     <_>4 1 2 1 -1.0</_>
     <_>5 1 1 1 2.0</_>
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
     <_>2 7 6 4 -1.0</_>
     <_>2 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 8 3 -1.0</_>
     <_>6 3 4 3 2.0</_>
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
     <_>7 7 2 2 -1.0</_>
     <_>7 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 7 10 -1.0</_>
     <_>5 6 7 5 2.0</_>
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
     <_>4 2 2 6 -1.0</_>
     <_>4 2 1 3 2.0</_>
     <_>5 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 6 2 -1.0</_>
     <_>7 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 1 4 -1.0</_>
     <_>13 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 4 2 -1.0</_>
     <_>6 8 2 1 2.0</_>
     <_>8 9 2 1 2.0</_>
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
     <_>2 0 12 14 -1.0</_>
     <_>8 0 6 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 14 2 -1.0</_>
     <_>0 0 7 1 2.0</_>
     <_>7 1 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 5 2 -1.0</_>
     <_>3 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 9 -1.0</_>
     <_>6 7 8 3 2.0</_>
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
     <_>6 5 8 2 -1.0</_>
     <_>6 6 8 1 2.0</_>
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
     <_>5 7 6 4 -1.0</_>
     <_>5 9 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 3 2 4 -1.0</_>
     <_>8 5 2 2 2.0</_>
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
     <_>3 6 2 2 -1.0</_>
     <_>3 7 2 1 2.0</_>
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
     <_>2 0 2 2 -1.0</_>
     <_>2 0 1 1 2.0</_>
     <_>3 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 13 -1.0</_>
     <_>5 1 1 13 2.0</_>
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
     <_>8 1 2 12 -1.0</_>
     <_>8 7 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 4 -1.0</_>
     <_>5 0 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 11 2 2 -1.0</_>
     <_>2 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 2 -1.0</_>
     <_>5 3 4 1 2.0</_>
     <_>9 4 4 1 2.0</_>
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
     <_>3 11 2 2 -1.0</_>
     <_>3 11 1 1 2.0</_>
     <_>4 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 3 4 -1.0</_>
     <_>5 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 6 2 -1.0</_>
     <_>5 5 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 9 -1.0</_>
     <_>7 7 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 12 2 -1.0</_>
     <_>1 6 6 1 2.0</_>
     <_>7 7 6 1 2.0</_>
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
     <_>0 0 4 2 -1.0</_>
     <_>0 1 4 1 2.0</_>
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
     <_>7 2 2 2 -1.0</_>
     <_>7 2 1 1 2.0</_>
     <_>8 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 4 1 -1.0</_>
     <_>2 11 2 1 2.0</_>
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
     <_>6 4 4 9 -1.0</_>
     <_>6 7 4 3 2.0</_>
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
     <_>2 5 9 4 -1.0</_>
     <_>5 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 2 3 -1.0</_>
     <_>12 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 10 2 -1.0</_>
     <_>0 6 5 1 2.0</_>
     <_>5 7 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 4 6 -1.0</_>
     <_>10 1 2 3 2.0</_>
     <_>12 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 8 4 -1.0</_>
     <_>1 2 4 2 2.0</_>
     <_>5 4 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 2 4 -1.0</_>
     <_>1 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 10 12 -1.0</_>
     <_>1 2 5 6 2.0</_>
     <_>6 8 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 2 -1.0</_>
     <_>1 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 6 4 -1.0</_>
     <_>5 8 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 2 8 -1.0</_>
     <_>10 2 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 8 -1.0</_>
     <_>2 3 1 4 2.0</_>
     <_>3 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 10 -1.0</_>
     <_>6 5 4 5 2.0</_>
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
     <_>1 0 10 8 -1.0</_>
     <_>1 4 10 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 5 -1.0</_>
     <_>12 0 2 5 2.0</_>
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
     <_>1 7 3 6 -1.0</_>
     <_>1 9 3 2 2.0</_>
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
     <_>1 0 8 3 -1.0</_>
     <_>5 0 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 2 -1.0</_>
     <_>3 4 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 4 -1.0</_>
     <_>8 8 3 2 2.0</_>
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
     <_>6 1 1 6 -1.0</_>
     <_>6 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 10 2 -1.0</_>
     <_>4 7 10 1 2.0</_>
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
     <_>13 6 1 4 -1.0</_>
     <_>13 8 1 2 2.0</_>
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
     <_>10 3 2 7 -1.0</_>
     <_>11 3 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 4 -1.0</_>
     <_>3 1 1 2 2.0</_>
     <_>4 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 4 4 -1.0</_>
     <_>9 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 4 2 -1.0</_>
     <_>0 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 2 10 -1.0</_>
     <_>2 4 1 10 2.0</_>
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
     <_>1 0 6 7 -1.0</_>
     <_>3 0 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 4 -1.0</_>
     <_>7 0 3 4 2.0</_>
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
     <_>3 0 6 3 -1.0</_>
     <_>6 0 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 6 3 -1.0</_>
     <_>5 9 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 1 6 -1.0</_>
     <_>8 9 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 4 -1.0</_>
     <_>7 0 1 2 2.0</_>
     <_>8 2 1 2 2.0</_>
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
     <_>6 8 7 2 -1.0</_>
     <_>6 9 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 2 -1.0</_>
     <_>1 5 8 1 2.0</_>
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
     <_>10 3 2 2 -1.0</_>
     <_>10 3 1 1 2.0</_>
     <_>11 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 3 6 -1.0</_>
     <_>3 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 2 3 -1.0</_>
     <_>6 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 1 10 -1.0</_>
     <_>2 8 1 5 2.0</_>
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
     <_>12 3 2 4 -1.0</_>
     <_>12 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 10 2 1 -1.0</_>
     <_>7 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 3 -1.0</_>
     <_>0 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 4 -1.0</_>
     <_>4 4 4 2 2.0</_>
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
     <_>5 2 1 9 -1.0</_>
     <_>5 5 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 12 4 -1.0</_>
     <_>0 4 6 2 2.0</_>
     <_>6 6 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 2 2 -1.0</_>
     <_>6 8 1 1 2.0</_>
     <_>7 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 8 -1.0</_>
     <_>3 4 9 4 2.0</_>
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
     <_>1 4 12 10 -1.0</_>
     <_>7 4 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 2 6 -1.0</_>
     <_>5 6 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 8 -1.0</_>
     <_>8 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 6 -1.0</_>
     <_>0 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 2 6 -1.0</_>
     <_>9 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 4 4 -1.0</_>
     <_>12 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 14 2 -1.0</_>
     <_>7 8 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 3 10 -1.0</_>
     <_>1 6 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 8 4 1 -1.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 10 -1.0</_>
     <_>2 0 1 5 2.0</_>
     <_>3 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 12 -1.0</_>
     <_>0 6 3 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 2 4 -1.0</_>
     <_>4 7 1 2 2.0</_>
     <_>5 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 4 6 -1.0</_>
     <_>1 1 2 3 2.0</_>
     <_>3 4 2 3 2.0</_>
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
     <_>5 1 9 1 -1.0</_>
     <_>8 1 3 1 2.0</_>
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
     <_>6 2 2 4 -1.0</_>
     <_>7 2 1 4 2.0</_>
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
     <_>11 3 2 2 -1.0</_>
     <_>12 3 1 2 2.0</_>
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
     <_>1 12 6 2 -1.0</_>
     <_>3 12 2 2 2.0</_>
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
     <_>11 4 1 10 -1.0</_>
     <_>11 9 1 5 2.0</_>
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
     <_>3 3 2 6 -1.0</_>
     <_>4 3 1 6 2.0</_>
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
     <_>2 2 1 2 -1.0</_>
     <_>2 3 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 4 6 -1.0</_>
     <_>1 11 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 1 4 -1.0</_>
     <_>3 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 4 6 -1.0</_>
     <_>3 10 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 6 8 -1.0</_>
     <_>5 3 3 4 2.0</_>
     <_>8 7 3 4 2.0</_>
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
     <_>0 12 14 2 -1.0</_>
     <_>0 13 14 1 2.0</_>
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
     <_>8 0 6 2 -1.0</_>
     <_>8 0 3 1 2.0</_>
     <_>11 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 4 4 -1.0</_>
     <_>0 5 2 2 2.0</_>
     <_>2 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 2 5 -1.0</_>
     <_>13 1 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 2 4 -1.0</_>
     <_>2 3 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 6 5 -1.0</_>
     <_>6 0 2 5 2.0</_>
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
     <_>2 5 2 4 -1.0</_>
     <_>2 5 1 2 2.0</_>
     <_>3 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 8 -1.0</_>
     <_>12 3 1 4 2.0</_>
     <_>13 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 2 5 -1.0</_>
     <_>9 2 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 2 2 -1.0</_>
     <_>10 11 1 1 2.0</_>
     <_>11 12 1 1 2.0</_>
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
     <_>6 8 1 6 -1.0</_>
     <_>6 11 1 3 2.0</_>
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
     <_>6 12 8 2 -1.0</_>
     <_>6 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 14 -1.0</_>
     <_>11 7 3 7 2.0</_>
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
     <_>12 9 1 2 -1.0</_>
     <_>12 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 11 2 2 -1.0</_>
     <_>11 11 1 1 2.0</_>
     <_>12 12 1 1 2.0</_>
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
     <_>8 6 3 2 -1.0</_>
     <_>8 7 3 1 2.0</_>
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
     <_>6 2 5 4 -1.0</_>
     <_>6 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1.0</_>
     <_>1 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 4 -1.0</_>
     <_>9 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 4 -1.0</_>
     <_>10 5 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 14 -1.0</_>
     <_>0 7 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>7 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 2 8 -1.0</_>
     <_>7 4 1 4 2.0</_>
     <_>8 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 2 2 -1.0</_>
     <_>6 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 3 -1.0</_>
     <_>6 2 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 6 4 -1.0</_>
     <_>2 7 3 2 2.0</_>
     <_>5 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 8 5 -1.0</_>
     <_>10 8 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 1 -1.0</_>
     <_>9 7 2 1 2.0</_>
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
     <_>8 10 2 1 -1.0</_>
     <_>9 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 11 10 2 -1.0</_>
     <_>2 11 5 1 2.0</_>
     <_>7 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 1 2 -1.0</_>
     <_>1 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 2 6 -1.0</_>
     <_>4 3 1 3 2.0</_>
     <_>5 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 1 3 -1.0</_>
     <_>2 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 10 10 2 -1.0</_>
     <_>3 10 5 1 2.0</_>
     <_>8 11 5 1 2.0</_>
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
     <_>12 7 2 3 -1.0</_>
     <_>13 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 6 7 -1.0</_>
     <_>11 5 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 6 2 -1.0</_>
     <_>2 10 3 1 2.0</_>
     <_>5 11 3 1 2.0</_>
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
     <_>0 11 12 2 -1.0</_>
     <_>0 12 12 1 2.0</_>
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
     <_>9 11 2 2 -1.0</_>
     <_>10 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 10 3 -1.0</_>
     <_>5 8 5 3 2.0</_>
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
     <_>3 4 2 6 -1.0</_>
     <_>4 4 1 6 2.0</_>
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
     <_>4 12 2 2 -1.0</_>
     <_>4 13 2 1 2.0</_>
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
     <_>3 11 2 2 -1.0</_>
     <_>4 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 6 2 -1.0</_>
     <_>8 0 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 14 4 -1.0</_>
     <_>7 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 2 4 -1.0</_>
     <_>9 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 2 8 -1.0</_>
     <_>10 1 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 2 -1.0</_>
     <_>9 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 2 -1.0</_>
     <_>3 6 3 1 2.0</_>
     <_>6 7 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 1 3 -1.0</_>
     <_>13 9 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 2 4 -1.0</_>
     <_>4 2 1 2 2.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 2 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
     <_>11 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 8 -1.0</_>
     <_>0 5 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 12 2 -1.0</_>
     <_>0 7 12 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 6 1 -1.0</_>
     <_>5 4 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 2 9 -1.0</_>
     <_>7 3 2 3 2.0</_>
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
     <_>0 4 10 4 -1.0</_>
     <_>0 4 5 2 2.0</_>
     <_>5 6 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 4 2 -1.0</_>
     <_>9 5 2 2 2.0</_>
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
     <_>2 6 12 1 -1.0</_>
     <_>8 6 6 1 2.0</_>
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
     <_>10 5 1 2 -1.0</_>
     <_>10 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 4 10 -1.0</_>
     <_>8 5 4 5 2.0</_>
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
     <_>6 2 4 8 -1.0</_>
     <_>6 2 2 4 2.0</_>
     <_>8 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 5 2 -1.0</_>
     <_>9 6 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 3 -1.0</_>
     <_>5 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 4 -1.0</_>
     <_>8 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 4 -1.0</_>
     <_>11 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 6 -1.0</_>
     <_>9 7 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 9 -1.0</_>
     <_>11 1 3 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 6 8 -1.0</_>
     <_>5 6 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 1 4 -1.0</_>
     <_>11 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 7 2 4 -1.0</_>
     <_>11 9 2 2 2.0</_>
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
     <_>10 8 3 2 -1.0</_>
     <_>10 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 2 -1.0</_>
     <_>2 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 6 2 -1.0</_>
     <_>6 0 3 1 2.0</_>
     <_>9 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 8 3 -1.0</_>
     <_>5 4 4 3 2.0</_>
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
     <_>2 3 4 6 -1.0</_>
     <_>2 3 2 3 2.0</_>
     <_>4 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 6 2 -1.0</_>
     <_>5 11 3 1 2.0</_>
     <_>8 12 3 1 2.0</_>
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
     <_>4 4 6 10 -1.0</_>
     <_>4 4 3 5 2.0</_>
     <_>7 9 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 3 5 6 -1.0</_>
     <_>4 6 5 3 2.0</_>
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
     <_>0 4 2 4 -1.0</_>
     <_>0 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 6 4 -1.0</_>
     <_>5 8 3 2 2.0</_>
     <_>8 10 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 2 10 -1.0</_>
     <_>6 5 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 1 6 -1.0</_>
     <_>11 6 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 9 4 -1.0</_>
     <_>5 4 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 4 2 -1.0</_>
     <_>10 4 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 7 8 -1.0</_>
     <_>7 4 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 6 1 -1.0</_>
     <_>8 1 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 2 2 -1.0</_>
     <_>0 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 8 -1.0</_>
     <_>0 1 1 4 2.0</_>
     <_>1 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 2 10 -1.0</_>
     <_>5 1 1 10 2.0</_>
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
     <_>1 2 2 4 -1.0</_>
     <_>1 2 1 2 2.0</_>
     <_>2 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 1 6 -1.0</_>
     <_>7 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 10 4 -1.0</_>
     <_>0 0 5 2 2.0</_>
     <_>5 2 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 2 -1.0</_>
     <_>0 12 6 1 2.0</_>
     <_>6 13 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 1 4 -1.0</_>
     <_>3 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 4 4 -1.0</_>
     <_>4 0 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 6 8 -1.0</_>
     <_>6 1 3 4 2.0</_>
     <_>9 5 3 4 2.0</_>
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
     <_>11 8 2 6 -1.0</_>
     <_>11 8 1 3 2.0</_>
     <_>12 11 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 6 2 -1.0</_>
     <_>3 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 4 2 6 -1.0</_>
     <_>5 4 1 3 2.0</_>
     <_>6 7 1 3 2.0</_>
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
     <_>6 6 2 8 -1.0</_>
     <_>6 10 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 8 5 -1.0</_>
     <_>9 3 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 6 -1.0</_>
     <_>10 3 3 3 2.0</_>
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
     <_>10 4 2 4 -1.0</_>
     <_>10 4 1 2 2.0</_>
     <_>11 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 1 -1.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 6 5 -1.0</_>
     <_>8 6 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 10 7 -1.0</_>
     <_>5 2 5 7 2.0</_>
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
     <_>4 13 10 1 -1.0</_>
     <_>9 13 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 10 2 -1.0</_>
     <_>3 6 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 1 6 -1.0</_>
     <_>3 6 1 3 2.0</_>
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
     <_>3 5 2 6 -1.0</_>
     <_>4 5 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 2 -1.0</_>
     <_>4 11 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 4 4 -1.0</_>
     <_>5 9 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 8 2 -1.0</_>
     <_>3 4 4 1 2.0</_>
     <_>7 5 4 1 2.0</_>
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
     <_>3 5 4 2 -1.0</_>
     <_>5 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 1 -1.0</_>
     <_>13 8 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 4 4 -1.0</_>
     <_>2 5 2 2 2.0</_>
     <_>4 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 6 3 -1.0</_>
     <_>8 8 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 2 8 -1.0</_>
     <_>2 4 1 4 2.0</_>
     <_>3 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 8 2 -1.0</_>
     <_>4 7 4 2 2.0</_>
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
     <_>2 1 6 2 -1.0</_>
     <_>2 1 3 1 2.0</_>
     <_>5 2 3 1 2.0</_>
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
     <_>4 4 2 2 -1.0</_>
     <_>5 4 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 4 8 -1.0</_>
     <_>6 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 2 8 -1.0</_>
     <_>2 4 2 4 2.0</_>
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
     <_>1 13 2 1 -1.0</_>
     <_>2 13 1 1 2.0</_>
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
     <_>10 0 2 2 -1.0</_>
     <_>10 0 1 1 2.0</_>
     <_>11 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 4 -1.0</_>
     <_>10 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 8 2 -1.0</_>
     <_>0 13 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 11 4 -1.0</_>
     <_>3 4 11 2 2.0</_>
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
     <_>4 4 2 8 -1.0</_>
     <_>4 4 1 4 2.0</_>
     <_>5 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 6 -1.0</_>
     <_>5 2 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 1 4 -1.0</_>
     <_>6 3 1 2 2.0</_>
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
     <_>6 1 8 6 -1.0</_>
     <_>6 4 8 3 2.0</_>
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
     <_>3 2 10 4 -1.0</_>
     <_>3 2 5 2 2.0</_>
     <_>8 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 5 2 2 -1.0</_>
     <_>5 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 2 2 2 -1.0</_>
     <_>7 2 1 2 2.0</_>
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
     <_>11 5 2 2 -1.0</_>
     <_>11 5 1 1 2.0</_>
     <_>12 6 1 1 2.0</_>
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
     <_>3 4 10 5 -1.0</_>
     <_>8 4 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 4 2 -1.0</_>
     <_>9 7 2 2 2.0</_>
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
     <_>9 2 4 7 -1.0</_>
     <_>11 2 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 6 1 -1.0</_>
     <_>7 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 1 3 -1.0</_>
     <_>9 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 2 10 -1.0</_>
     <_>11 3 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 6 11 -1.0</_>
     <_>3 2 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 3 2 -1.0</_>
     <_>1 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 8 2 -1.0</_>
     <_>0 12 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 6 5 -1.0</_>
     <_>2 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 6 2 -1.0</_>
     <_>1 10 3 1 2.0</_>
     <_>4 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 12 6 -1.0</_>
     <_>6 1 6 6 2.0</_>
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
     <_>3 5 10 1 -1.0</_>
     <_>8 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 4 2 -1.0</_>
     <_>7 10 2 1 2.0</_>
     <_>9 11 2 1 2.0</_>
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
     <_>0 5 3 4 -1.0</_>
     <_>0 7 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 2 2 -1.0</_>
     <_>4 4 1 1 2.0</_>
     <_>5 5 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 1 2 8 -1.0</_>
     <_>3 1 1 4 2.0</_>
     <_>4 5 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 4 2 -1.0</_>
     <_>6 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 8 -1.0</_>
     <_>3 3 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 2 -1.0</_>
     <_>1 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 4 -1.0</_>
     <_>2 0 3 2 2.0</_>
     <_>5 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 6 2 -1.0</_>
     <_>3 7 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 6 4 4 -1.0</_>
     <_>4 6 2 2 2.0</_>
     <_>6 8 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 4 5 -1.0</_>
     <_>7 2 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 6 -1.0</_>
     <_>3 1 1 6 2.0</_>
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
     <_>1 8 9 3 -1.0</_>
     <_>4 8 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 4 -1.0</_>
     <_>2 3 1 2 2.0</_>
     <_>3 5 1 2 2.0</_>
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
     <_>9 10 2 3 -1.0</_>
     <_>10 10 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 11 2 1 -1.0</_>
     <_>10 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 4 6 -1.0</_>
     <_>12 0 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 4 5 2 -1.0</_>
     <_>3 5 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 1 -1.0</_>
     <_>2 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 8 8 -1.0</_>
     <_>6 6 4 4 2.0</_>
     <_>10 10 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 2 8 -1.0</_>
     <_>5 6 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 12 3 2 -1.0</_>
     <_>10 13 3 1 2.0</_>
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
     <_>1 2 1 12 -1.0</_>
     <_>1 6 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 10 6 -1.0</_>
     <_>9 4 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 1 2 -1.0</_>
     <_>3 12 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 1 6 -1.0</_>
     <_>9 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 5 3 -1.0</_>
     <_>5 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 10 12 -1.0</_>
     <_>1 1 5 6 2.0</_>
     <_>6 7 5 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 2 14 -1.0</_>
     <_>5 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 4 2 -1.0</_>
     <_>6 11 2 1 2.0</_>
     <_>8 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 1 4 -1.0</_>
     <_>9 9 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 11 4 -1.0</_>
     <_>2 3 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 4 4 -1.0</_>
     <_>4 2 2 2 2.0</_>
     <_>6 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 1 2 -1.0</_>
     <_>8 6 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 6 7 6 -1.0</_>
     <_>6 9 7 3 2.0</_>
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
     <_>7 0 2 12 -1.0</_>
     <_>7 0 1 6 2.0</_>
     <_>8 6 1 6 2.0</_>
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
     <_>0 10 2 4 -1.0</_>
     <_>0 12 2 2 2.0</_>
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
     <_>7 3 4 2 -1.0</_>
     <_>7 4 4 1 2.0</_>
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
     <_>7 10 2 4 -1.0</_>
     <_>7 10 1 2 2.0</_>
     <_>8 12 1 2 2.0</_>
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
     <_>7 10 6 1 -1.0</_>
     <_>10 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 6 5 -1.0</_>
     <_>7 2 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 5 2 -1.0</_>
     <_>1 3 5 1 2.0</_>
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
     <_>6 3 2 4 -1.0</_>
     <_>6 3 1 2 2.0</_>
     <_>7 5 1 2 2.0</_>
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
     <_>12 13 2 1 -1.0</_>
     <_>13 13 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 7 -1.0</_>
     <_>11 4 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 1 2 -1.0</_>
     <_>13 12 1 1 2.0</_>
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
     <_>2 6 8 2 -1.0</_>
     <_>2 6 4 1 2.0</_>
     <_>6 7 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 3 4 2 -1.0</_>
     <_>11 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 12 12 2 -1.0</_>
     <_>4 12 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 3 -1.0</_>
     <_>0 6 1 1 2.0</_>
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
     <_>1 0 6 3 -1.0</_>
     <_>1 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 8 -1.0</_>
     <_>12 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 5 2 -1.0</_>
     <_>9 7 5 1 2.0</_>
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
     <_>10 1 2 2 -1.0</_>
     <_>10 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 10 2 2 -1.0</_>
     <_>9 10 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 2 4 -1.0</_>
     <_>1 2 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 8 2 -1.0</_>
     <_>0 1 4 1 2.0</_>
     <_>4 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 10 3 2 -1.0</_>
     <_>7 11 3 1 2.0</_>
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
     <_>7 9 3 4 -1.0</_>
     <_>7 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 5 3 3 -1.0</_>
     <_>1 6 3 1 2.0</_>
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
     <_>10 7 4 7 -1.0</_>
     <_>12 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 2 10 -1.0</_>
     <_>1 1 1 10 2.0</_>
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
     <_>1 0 7 2 -1.0</_>
     <_>1 1 7 1 2.0</_>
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
     <_>8 1 6 3 -1.0</_>
     <_>11 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 9 3 -1.0</_>
     <_>3 11 3 3 2.0</_>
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
     <_>7 5 4 7 -1.0</_>
     <_>9 5 2 7 2.0</_>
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
     <_>3 9 1 2 -1.0</_>
     <_>3 10 1 1 2.0</_>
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
     <_>0 1 7 2 -1.0</_>
     <_>0 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 2 -1.0</_>
     <_>0 4 4 1 2.0</_>
     <_>4 5 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 3 -1.0</_>
     <_>3 1 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 4 2 -1.0</_>
     <_>0 2 4 1 2.0</_>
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
     <_>0 8 2 5 -1.0</_>
     <_>1 8 1 5 2.0</_>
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
     <_>4 0 2 8 -1.0</_>
     <_>4 0 1 4 2.0</_>
     <_>5 4 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 12 4 -1.0</_>
     <_>1 1 6 2 2.0</_>
     <_>7 3 6 2 2.0</_>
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
     <_>0 7 2 7 -1.0</_>
     <_>1 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 12 6 -1.0</_>
     <_>7 8 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 2 4 -1.0</_>
     <_>1 7 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 6 -1.0</_>
     <_>9 8 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 2 -1.0</_>
     <_>3 5 2 1 2.0</_>
     <_>5 6 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 1 6 -1.0</_>
     <_>10 4 1 3 2.0</_>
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
     <_>9 1 2 3 -1.0</_>
     <_>10 1 1 3 2.0</_>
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
     <_>4 3 6 4 -1.0</_>
     <_>7 3 3 4 2.0</_>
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
     <_>6 1 8 5 -1.0</_>
     <_>10 1 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 2 8 -1.0</_>
     <_>9 4 1 4 2.0</_>
     <_>10 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 4 2 -1.0</_>
     <_>4 2 4 1 2.0</_>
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
     <_>4 10 7 2 -1.0</_>
     <_>4 11 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 3 4 -1.0</_>
     <_>1 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 7 9 -1.0</_>
     <_>4 3 7 3 2.0</_>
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
     <_>2 3 1 2 -1.0</_>
     <_>2 4 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 2 5 -1.0</_>
     <_>9 8 1 5 2.0</_>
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
     <_>8 1 2 4 -1.0</_>
     <_>8 1 1 2 2.0</_>
     <_>9 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 0 2 9 -1.0</_>
     <_>5 0 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 4 2 -1.0</_>
     <_>1 11 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 2 2 -1.0</_>
     <_>6 4 1 1 2.0</_>
     <_>7 5 1 1 2.0</_>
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
     <_>2 4 10 2 -1.0</_>
     <_>7 4 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 7 6 6 -1.0</_>
     <_>3 10 6 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 8 9 -1.0</_>
     <_>5 1 4 9 2.0</_>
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
     <_>4 2 2 4 -1.0</_>
     <_>5 2 1 4 2.0</_>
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
     <_>4 5 4 6 -1.0</_>
     <_>6 5 2 6 2.0</_>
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
     <_>8 4 2 9 -1.0</_>
     <_>9 4 1 9 2.0</_>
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
     <_>1 0 4 12 -1.0</_>
     <_>1 0 2 6 2.0</_>
     <_>3 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 6 6 -1.0</_>
     <_>7 5 3 3 2.0</_>
     <_>10 8 3 3 2.0</_>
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
     <_>4 7 10 2 -1.0</_>
     <_>4 7 5 1 2.0</_>
     <_>9 8 5 1 2.0</_>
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
     <_>1 3 12 10 -1.0</_>
     <_>1 8 12 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 1 8 -1.0</_>
     <_>0 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 2 -1.0</_>
     <_>9 10 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 14 1 -1.0</_>
     <_>7 13 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 10 1 2 -1.0</_>
     <_>1 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 2 5 -1.0</_>
     <_>4 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 2 4 -1.0</_>
     <_>10 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 11 2 -1.0</_>
     <_>0 10 11 1 2.0</_>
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
     <_>4 3 6 1 -1.0</_>
     <_>6 3 2 1 2.0</_>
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
     <_>5 5 2 4 -1.0</_>
     <_>5 5 1 2 2.0</_>
     <_>6 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 13 3 -1.0</_>
     <_>0 4 13 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 2 2 -1.0</_>
     <_>5 12 1 1 2.0</_>
     <_>6 13 1 1 2.0</_>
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
     <_>11 0 1 10 -1.0</_>
     <_>11 5 1 5 2.0</_>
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
     <_>0 4 2 10 -1.0</_>
     <_>1 4 1 10 2.0</_>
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
     <_>2 3 8 6 -1.0</_>
     <_>2 6 8 3 2.0</_>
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
     <_>0 0 2 10 -1.0</_>
     <_>0 0 1 5 2.0</_>
     <_>1 5 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 6 -1.0</_>
     <_>11 6 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 2 4 -1.0</_>
     <_>2 6 1 2 2.0</_>
     <_>3 8 1 2 2.0</_>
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
     <_>1 5 8 3 -1.0</_>
     <_>5 5 4 3 2.0</_>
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
     <_>3 3 6 3 -1.0</_>
     <_>5 3 2 3 2.0</_>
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
     <_>3 7 2 7 -1.0</_>
     <_>4 7 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 4 2 -1.0</_>
     <_>1 3 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 9 2 -1.0</_>
     <_>3 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 6 10 -1.0</_>
     <_>0 0 3 5 2.0</_>
     <_>3 5 3 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 6 2 -1.0</_>
     <_>8 2 3 1 2.0</_>
     <_>11 3 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 6 10 -1.0</_>
     <_>4 0 2 10 2.0</_>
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
     <_>5 10 2 2 -1.0</_>
     <_>5 10 1 1 2.0</_>
     <_>6 11 1 1 2.0</_>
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
     <_>8 2 1 12 -1.0</_>
     <_>8 8 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 8 4 2 -1.0</_>
     <_>0 8 2 1 2.0</_>
     <_>2 9 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 10 4 -1.0</_>
     <_>4 10 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 2 4 8 -1.0</_>
     <_>8 6 4 4 2.0</_>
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
     <_>9 2 2 10 -1.0</_>
     <_>9 2 1 5 2.0</_>
     <_>10 7 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 11 3 -1.0</_>
     <_>2 7 11 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 2 8 -1.0</_>
     <_>10 6 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>5 9 2 1 2.0</_>
     <_>7 10 2 1 2.0</_>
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
     <_>3 0 2 7 -1.0</_>
     <_>4 0 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 14 4 -1.0</_>
     <_>0 7 7 2 2.0</_>
     <_>7 9 7 2 2.0</_>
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
     <_>6 4 8 6 -1.0</_>
     <_>10 4 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 8 3 -1.0</_>
     <_>10 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 9 2 1 -1.0</_>
     <_>3 9 1 1 2.0</_>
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
     <_>2 1 6 4 -1.0</_>
     <_>2 1 3 2 2.0</_>
     <_>5 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 2 4 -1.0</_>
     <_>12 3 1 2 2.0</_>
     <_>13 5 1 2 2.0</_>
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
     <_>3 7 2 1 -1.0</_>
     <_>4 7 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 2 2 -1.0</_>
     <_>1 8 2 1 2.0</_>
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
     <_>6 1 8 6 -1.0</_>
     <_>6 1 4 3 2.0</_>
     <_>10 4 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 4 9 -1.0</_>
     <_>7 3 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 1 2 1 -1.0</_>
     <_>2 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 6 6 -1.0</_>
     <_>0 4 3 3 2.0</_>
     <_>3 7 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 4 8 -1.0</_>
     <_>5 0 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 5 4 -1.0</_>
     <_>7 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 6 2 2 -1.0</_>
     <_>8 6 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 11 6 1 -1.0</_>
     <_>9 11 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 4 4 -1.0</_>
     <_>7 11 4 2 2.0</_>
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
  </features>
 </cascade>
</opencv_storage>
