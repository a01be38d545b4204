<?xml version="1.0"?>
<opencv_storage>
 <cascade>
  <stageType>BOOST</stageType>
  <featureType>HAAR</featureType>
  <height>20</height>
  <width>20</width>
  <stageParams>
   <maxWeakCount>162</maxWeakCount>
  </stageParams>
  <featureParams>
   <maxCatCount>0</maxCatCount>
   <featSize>1</featSize>
  </featureParams>
  <stageNum>14</stageNum>
  <stages>
   <_>
    <maxWeakCount>4</maxWeakCount>
    <stageThreshold>-0.26388556</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>8</maxWeakCount>
    <stageThreshold>0.27944285</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>13</maxWeakCount>
    <stageThreshold>0.8208954</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>20</maxWeakCount>
    <stageThreshold>1.2837787</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>31</maxWeakCount>
    <stageThreshold>1.6603575</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>41</maxWeakCount>
    <stageThreshold>2.3194041</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>56</maxWeakCount>
    <stageThreshold>2.8505795</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>73</maxWeakCount>
    <stageThreshold>3.3958437</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>85</maxWeakCount>
    <stageThreshold>4.1755695</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>103</maxWeakCount>
    <stageThreshold>4.736871</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.085597456 0 -1 254 0.0052522263 -2 -3 255 -0.0026342291</internalNodes>
      <leafValues>0.15529506 -0.25647333 0.63374746 -0.7375662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007888183 0 -1 257 -0.008374302 -2 -3 258 0.030121505</internalNodes>
      <leafValues>0.48842496 -0.005671709 -0.7094936 0.15723158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.005396981 0 -1 260 0.051218905 -2 -3 261 0.017238174</internalNodes>
      <leafValues>-0.14623322 0.5237258 0.47962976 -0.39300218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0140506225 0 -1 263 0.00048679375 -2 -3 264 0.0071466435</internalNodes>
      <leafValues>-0.15135148 0.23687573 -0.6063386 0.14040186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001787953 0 -1 266 0.00047825402 -2 -3 267 -8.095977e-05</internalNodes>
      <leafValues>-0.37383083 0.06983133 -0.4017426 0.33310586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.005303463 0 -1 269 0.0020325265 -2 -3 270 -0.012557415</internalNodes>
      <leafValues>0.06354209 -0.5509608 0.39265662 -0.91359127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.018532239 0 -1 272 -0.0076701543 -2 -3 273 -0.0032640083</internalNodes>
      <leafValues>-0.8317265 -0.02774856 0.8604787 -0.09595216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.021366727 0 -1 275 -0.004981207 -2 -3 276 -0.01902568</internalNodes>
      <leafValues>-0.300839 0.010625681 0.8780245 0.10053062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08476237 0 -1 128 -0.0049155066 -2 -3 278 0.27109534</internalNodes>
      <leafValues>-0.36577994 0.05561663 -1.2755597 0.72385466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.025532428 0 -1 280 -0.26966506 -2 -3 281 -0.0026168805</internalNodes>
      <leafValues>1.3318808 0.28936374 0.18618247 -0.12627982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.016638376 0 -1 283 0.0026824821 -2 -3 284 -0.001777882</internalNodes>
      <leafValues>0.058479525 -0.3954106 0.6531578 -0.14133826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 -0.020305324 0 -1 286 0.0010548023 -2 -3 287 0.0009846045</internalNodes>
      <leafValues>-1.3753572 0.002539053 -0.04819982 0.2999872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 0.06145571 0 -1 289 -0.0063706823 -2 -3 290 0.007121534</internalNodes>
      <leafValues>-0.8717832 0.039614454 -1.4949093 0.03816474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0008066222 0 -1 292 -0.002548634 -2 -3 293 -0.007653022</internalNodes>
      <leafValues>0.12638961 -0.37268883 -0.38502613 0.35786268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.017120088 0 -1 295 0.033460937 -2 -3 296 0.00379381</internalNodes>
      <leafValues>-0.93724173 0.11078499 0.072305664 -0.36588424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 0.017133567 0 -1 298 0.0046005347 -2 -3 299 -0.03099052</internalNodes>
      <leafValues>-0.18517515 0.26746613 0.93380845 0.06447608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.15769711 0 -1 301 0.04743533 -2 -3 302 0.098048024</internalNodes>
      <leafValues>-0.02379357 -0.61929417 0.7828841 -1.0070285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.0023689377 0 -1 304 -0.0417706 -2 -3 305 -0.0042233216</internalNodes>
      <leafValues>-1.1544784 0.19014676 0.19667894 -0.21391523</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>115</maxWeakCount>
    <stageThreshold>5.482792</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.085597456 0 -1 254 0.0052522263 -2 -3 255 -0.0026342291</internalNodes>
      <leafValues>0.15529506 -0.25647333 0.63374746 -0.7375662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007888183 0 -1 257 -0.008374302 -2 -3 258 0.030121505</internalNodes>
      <leafValues>0.48842496 -0.005671709 -0.7094936 0.15723158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.005396981 0 -1 260 0.051218905 -2 -3 261 0.017238174</internalNodes>
      <leafValues>-0.14623322 0.5237258 0.47962976 -0.39300218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0140506225 0 -1 263 0.00048679375 -2 -3 264 0.0071466435</internalNodes>
      <leafValues>-0.15135148 0.23687573 -0.6063386 0.14040186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001787953 0 -1 266 0.00047825402 -2 -3 267 -8.095977e-05</internalNodes>
      <leafValues>-0.37383083 0.06983133 -0.4017426 0.33310586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.005303463 0 -1 269 0.0020325265 -2 -3 270 -0.012557415</internalNodes>
      <leafValues>0.06354209 -0.5509608 0.39265662 -0.91359127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.018532239 0 -1 272 -0.0076701543 -2 -3 273 -0.0032640083</internalNodes>
      <leafValues>-0.8317265 -0.02774856 0.8604787 -0.09595216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.021366727 0 -1 275 -0.004981207 -2 -3 276 -0.01902568</internalNodes>
      <leafValues>-0.300839 0.010625681 0.8780245 0.10053062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08476237 0 -1 128 -0.0049155066 -2 -3 278 0.27109534</internalNodes>
      <leafValues>-0.36577994 0.05561663 -1.2755597 0.72385466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.025532428 0 -1 280 -0.26966506 -2 -3 281 -0.0026168805</internalNodes>
      <leafValues>1.3318808 0.28936374 0.18618247 -0.12627982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.016638376 0 -1 283 0.0026824821 -2 -3 284 -0.001777882</internalNodes>
      <leafValues>0.058479525 -0.3954106 0.6531578 -0.14133826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 -0.020305324 0 -1 286 0.0010548023 -2 -3 287 0.0009846045</internalNodes>
      <leafValues>-1.3753572 0.002539053 -0.04819982 0.2999872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 0.06145571 0 -1 289 -0.0063706823 -2 -3 290 0.007121534</internalNodes>
      <leafValues>-0.8717832 0.039614454 -1.4949093 0.03816474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0008066222 0 -1 292 -0.002548634 -2 -3 293 -0.007653022</internalNodes>
      <leafValues>0.12638961 -0.37268883 -0.38502613 0.35786268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.017120088 0 -1 295 0.033460937 -2 -3 296 0.00379381</internalNodes>
      <leafValues>-0.93724173 0.11078499 0.072305664 -0.36588424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 0.017133567 0 -1 298 0.0046005347 -2 -3 299 -0.03099052</internalNodes>
      <leafValues>-0.18517515 0.26746613 0.93380845 0.06447608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.15769711 0 -1 301 0.04743533 -2 -3 302 0.098048024</internalNodes>
      <leafValues>-0.02379357 -0.61929417 0.7828841 -1.0070285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.0023689377 0 -1 304 -0.0417706 -2 -3 305 -0.0042233216</internalNodes>
      <leafValues>-1.1544784 0.19014676 0.19667894 -0.21391523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 0.002155459 0 -1 307 -0.014838684 -2 -3 308 0.0071805567</internalNodes>
      <leafValues>-0.95110035 0.08043729 -0.579274 0.36658618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 0.0032132734 0 -1 310 0.07291782 -2 -3 311 -0.024002664</internalNodes>
      <leafValues>0.070298776 -0.7699592 1.113645 -0.60317075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 0.009990621 0 -1 313 -0.0005798312 -2 -3 314 0.0013802695</internalNodes>
      <leafValues>0.15999354 -0.2931398 -0.034323625 0.72562784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 -0.006099366 0 -1 316 0.008508544 -2 -3 317 0.00047985016</internalNodes>
      <leafValues>0.029153807 0.6381959 -0.19199549 0.12146707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0059754793 0 -1 319 0.21462984 -2 -3 320 0.0016590697</internalNodes>
      <leafValues>-0.32281324 0.55930555 -0.07177 0.3721616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 0.00088013633 0 -1 322 -0.003695547 -2 -3 323 0.018687902</internalNodes>
      <leafValues>0.28788945 -0.23815082 0.09037078 0.85817444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.0016051135 0 -1 325 -0.24701574 -2 -3 326 -0.008858661</internalNodes>
      <leafValues>1.0923615 -0.5420251 0.23927109 -0.08113027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.0067990087 0 -1 328 -0.017157765 -2 -3 329 0.008639414</internalNodes>
      <leafValues>0.0139715355 -0.9365824 0.060124893 -0.72403634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.0010091928 0 -1 331 0.005575018 -2 -3 332 -0.00082242524</internalNodes>
      <leafValues>-0.19588539 0.31184274 0.36291236 -0.10422794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.0021419926 0 -1 334 -0.01837049 -2 -3 335 -0.008291714</internalNodes>
      <leafValues>0.240919 -0.195161 0.5919848 0.019656992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.013429238 0 -1 337 -0.071938545 -2 -3 338 -5.401508e-05</internalNodes>
      <leafValues>-0.057437494 -1.0986028 0.18189551 -0.15067764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.032130934 0 -1 340 -0.0021576828 -2 -3 341 -0.0037450138</internalNodes>
      <leafValues>0.1548105 -0.20754413 0.56989723 -0.3140058</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>129</maxWeakCount>
    <stageThreshold>6.193681</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.085597456 0 -1 254 0.0052522263 -2 -3 255 -0.0026342291</internalNodes>
      <leafValues>0.15529506 -0.25647333 0.63374746 -0.7375662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007888183 0 -1 257 -0.008374302 -2 -3 258 0.030121505</internalNodes>
      <leafValues>0.48842496 -0.005671709 -0.7094936 0.15723158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.005396981 0 -1 260 0.051218905 -2 -3 261 0.017238174</internalNodes>
      <leafValues>-0.14623322 0.5237258 0.47962976 -0.39300218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0140506225 0 -1 263 0.00048679375 -2 -3 264 0.0071466435</internalNodes>
      <leafValues>-0.15135148 0.23687573 -0.6063386 0.14040186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001787953 0 -1 266 0.00047825402 -2 -3 267 -8.095977e-05</internalNodes>
      <leafValues>-0.37383083 0.06983133 -0.4017426 0.33310586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.005303463 0 -1 269 0.0020325265 -2 -3 270 -0.012557415</internalNodes>
      <leafValues>0.06354209 -0.5509608 0.39265662 -0.91359127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.018532239 0 -1 272 -0.0076701543 -2 -3 273 -0.0032640083</internalNodes>
      <leafValues>-0.8317265 -0.02774856 0.8604787 -0.09595216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.021366727 0 -1 275 -0.004981207 -2 -3 276 -0.01902568</internalNodes>
      <leafValues>-0.300839 0.010625681 0.8780245 0.10053062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08476237 0 -1 128 -0.0049155066 -2 -3 278 0.27109534</internalNodes>
      <leafValues>-0.36577994 0.05561663 -1.2755597 0.72385466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.025532428 0 -1 280 -0.26966506 -2 -3 281 -0.0026168805</internalNodes>
      <leafValues>1.3318808 0.28936374 0.18618247 -0.12627982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.016638376 0 -1 283 0.0026824821 -2 -3 284 -0.001777882</internalNodes>
      <leafValues>0.058479525 -0.3954106 0.6531578 -0.14133826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 -0.020305324 0 -1 286 0.0010548023 -2 -3 287 0.0009846045</internalNodes>
      <leafValues>-1.3753572 0.002539053 -0.04819982 0.2999872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 0.06145571 0 -1 289 -0.0063706823 -2 -3 290 0.007121534</internalNodes>
      <leafValues>-0.8717832 0.039614454 -1.4949093 0.03816474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0008066222 0 -1 292 -0.002548634 -2 -3 293 -0.007653022</internalNodes>
      <leafValues>0.12638961 -0.37268883 -0.38502613 0.35786268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.017120088 0 -1 295 0.033460937 -2 -3 296 0.00379381</internalNodes>
      <leafValues>-0.93724173 0.11078499 0.072305664 -0.36588424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 0.017133567 0 -1 298 0.0046005347 -2 -3 299 -0.03099052</internalNodes>
      <leafValues>-0.18517515 0.26746613 0.93380845 0.06447608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.15769711 0 -1 301 0.04743533 -2 -3 302 0.098048024</internalNodes>
      <leafValues>-0.02379357 -0.61929417 0.7828841 -1.0070285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.0023689377 0 -1 304 -0.0417706 -2 -3 305 -0.0042233216</internalNodes>
      <leafValues>-1.1544784 0.19014676 0.19667894 -0.21391523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 0.002155459 0 -1 307 -0.014838684 -2 -3 308 0.0071805567</internalNodes>
      <leafValues>-0.95110035 0.08043729 -0.579274 0.36658618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 0.0032132734 0 -1 310 0.07291782 -2 -3 311 -0.024002664</internalNodes>
      <leafValues>0.070298776 -0.7699592 1.113645 -0.60317075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 0.009990621 0 -1 313 -0.0005798312 -2 -3 314 0.0013802695</internalNodes>
      <leafValues>0.15999354 -0.2931398 -0.034323625 0.72562784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 -0.006099366 0 -1 316 0.008508544 -2 -3 317 0.00047985016</internalNodes>
      <leafValues>0.029153807 0.6381959 -0.19199549 0.12146707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0059754793 0 -1 319 0.21462984 -2 -3 320 0.0016590697</internalNodes>
      <leafValues>-0.32281324 0.55930555 -0.07177 0.3721616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 0.00088013633 0 -1 322 -0.003695547 -2 -3 323 0.018687902</internalNodes>
      <leafValues>0.28788945 -0.23815082 0.09037078 0.85817444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.0016051135 0 -1 325 -0.24701574 -2 -3 326 -0.008858661</internalNodes>
      <leafValues>1.0923615 -0.5420251 0.23927109 -0.08113027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.0067990087 0 -1 328 -0.017157765 -2 -3 329 0.008639414</internalNodes>
      <leafValues>0.0139715355 -0.9365824 0.060124893 -0.72403634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.0010091928 0 -1 331 0.005575018 -2 -3 332 -0.00082242524</internalNodes>
      <leafValues>-0.19588539 0.31184274 0.36291236 -0.10422794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.0021419926 0 -1 334 -0.01837049 -2 -3 335 -0.008291714</internalNodes>
      <leafValues>0.240919 -0.195161 0.5919848 0.019656992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.013429238 0 -1 337 -0.071938545 -2 -3 338 -5.401508e-05</internalNodes>
      <leafValues>-0.057437494 -1.0986028 0.18189551 -0.15067764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.032130934 0 -1 340 -0.0021576828 -2 -3 341 -0.0037450138</internalNodes>
      <leafValues>0.1548105 -0.20754413 0.56989723 -0.3140058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.05932983 0 -1 116 -0.0009087465 -2 -3 343 -0.03858345</internalNodes>
      <leafValues>-0.41651163 0.008954127 1.2608656 0.26744214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 -0.0054502776 0 -1 345 -0.015523822 -2 -3 346 -0.0005811311</internalNodes>
      <leafValues>0.2052798 -0.37407982 0.2998797 -0.052292343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.058218054 0 -1 348 0.060876094 -2 -3 349 -0.0053534945</internalNodes>
      <leafValues>-0.69881743 0.30949885 0.2890918 -0.058110446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.016769405 0 -1 351 0.004522823 -2 -3 352 0.018892631</internalNodes>
      <leafValues>0.061407365 -0.43356836 -0.9298883 0.64675975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0022806078 0 -1 354 -0.006155573 -2 -3 355 0.008927698</internalNodes>
      <leafValues>0.11417571 -0.33113566 -0.06322952 0.46028653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.019778047 0 -1 357 -0.029181248 -2 -3 358 -0.009560518</internalNodes>
      <leafValues>-0.43274346 0.06678271 -1.6974211 -0.37474838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.00013355353 0 -1 360 -0.0021859834 -2 -3 361 -0.0019890794</internalNodes>
      <leafValues>-0.7687808 -0.10694034 -0.5260741 0.27835867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.0040348656 0 -1 363 -0.012231102 -2 -3 364 0.0045061703</internalNodes>
      <leafValues>0.4288158 0.025006752 -0.6684317 0.32173133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.0014437115 0 -1 366 0.004993733 -2 -3 367 -0.0014065842</internalNodes>
      <leafValues>0.1940549 -0.42382902 0.300664 -0.35238403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.004869164 0 -1 369 0.05099153 -2 -3 370 -0.003341945</internalNodes>
      <leafValues>-0.7145055 0.051143683 -0.41657493 0.09779169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.0005786755 0 -1 371 0.01065662 -2 -3 372 0.0006435036</internalNodes>
      <leafValues>-0.012847558 0.59559774 -0.38339633 0.117944025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 0.013948057 0 -1 373 -0.00022442243 -2 -3 374 0.032154128</internalNodes>
      <leafValues>0.24497452 -0.081088215 -0.9589355 0.9170502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 -0.0054584835 0 -1 376 0.029892605 -2 -3 377 -0.044289235</internalNodes>
      <leafValues>-0.9256815 0.74084383 -0.61584723 0.054030918</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 -0.012700649 0 -1 379 -0.0049876953 -2 -3 380 -0.0040740343</internalNodes>
      <leafValues>0.30940738 -0.8550095 0.2537045 -0.09105678</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>145</maxWeakCount>
    <stageThreshold>6.8536386</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.085597456 0 -1 254 0.0052522263 -2 -3 255 -0.0026342291</internalNodes>
      <leafValues>0.15529506 -0.25647333 0.63374746 -0.7375662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007888183 0 -1 257 -0.008374302 -2 -3 258 0.030121505</internalNodes>
      <leafValues>0.48842496 -0.005671709 -0.7094936 0.15723158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.005396981 0 -1 260 0.051218905 -2 -3 261 0.017238174</internalNodes>
      <leafValues>-0.14623322 0.5237258 0.47962976 -0.39300218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0140506225 0 -1 263 0.00048679375 -2 -3 264 0.0071466435</internalNodes>
      <leafValues>-0.15135148 0.23687573 -0.6063386 0.14040186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001787953 0 -1 266 0.00047825402 -2 -3 267 -8.095977e-05</internalNodes>
      <leafValues>-0.37383083 0.06983133 -0.4017426 0.33310586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.005303463 0 -1 269 0.0020325265 -2 -3 270 -0.012557415</internalNodes>
      <leafValues>0.06354209 -0.5509608 0.39265662 -0.91359127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.018532239 0 -1 272 -0.0076701543 -2 -3 273 -0.0032640083</internalNodes>
      <leafValues>-0.8317265 -0.02774856 0.8604787 -0.09595216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.021366727 0 -1 275 -0.004981207 -2 -3 276 -0.01902568</internalNodes>
      <leafValues>-0.300839 0.010625681 0.8780245 0.10053062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08476237 0 -1 128 -0.0049155066 -2 -3 278 0.27109534</internalNodes>
      <leafValues>-0.36577994 0.05561663 -1.2755597 0.72385466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.025532428 0 -1 280 -0.26966506 -2 -3 281 -0.0026168805</internalNodes>
      <leafValues>1.3318808 0.28936374 0.18618247 -0.12627982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.016638376 0 -1 283 0.0026824821 -2 -3 284 -0.001777882</internalNodes>
      <leafValues>0.058479525 -0.3954106 0.6531578 -0.14133826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 -0.020305324 0 -1 286 0.0010548023 -2 -3 287 0.0009846045</internalNodes>
      <leafValues>-1.3753572 0.002539053 -0.04819982 0.2999872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 0.06145571 0 -1 289 -0.0063706823 -2 -3 290 0.007121534</internalNodes>
      <leafValues>-0.8717832 0.039614454 -1.4949093 0.03816474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0008066222 0 -1 292 -0.002548634 -2 -3 293 -0.007653022</internalNodes>
      <leafValues>0.12638961 -0.37268883 -0.38502613 0.35786268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.017120088 0 -1 295 0.033460937 -2 -3 296 0.00379381</internalNodes>
      <leafValues>-0.93724173 0.11078499 0.072305664 -0.36588424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 0.017133567 0 -1 298 0.0046005347 -2 -3 299 -0.03099052</internalNodes>
      <leafValues>-0.18517515 0.26746613 0.93380845 0.06447608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.15769711 0 -1 301 0.04743533 -2 -3 302 0.098048024</internalNodes>
      <leafValues>-0.02379357 -0.61929417 0.7828841 -1.0070285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.0023689377 0 -1 304 -0.0417706 -2 -3 305 -0.0042233216</internalNodes>
      <leafValues>-1.1544784 0.19014676 0.19667894 -0.21391523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 0.002155459 0 -1 307 -0.014838684 -2 -3 308 0.0071805567</internalNodes>
      <leafValues>-0.95110035 0.08043729 -0.579274 0.36658618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 0.0032132734 0 -1 310 0.07291782 -2 -3 311 -0.024002664</internalNodes>
      <leafValues>0.070298776 -0.7699592 1.113645 -0.60317075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 0.009990621 0 -1 313 -0.0005798312 -2 -3 314 0.0013802695</internalNodes>
      <leafValues>0.15999354 -0.2931398 -0.034323625 0.72562784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 -0.006099366 0 -1 316 0.008508544 -2 -3 317 0.00047985016</internalNodes>
      <leafValues>0.029153807 0.6381959 -0.19199549 0.12146707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0059754793 0 -1 319 0.21462984 -2 -3 320 0.0016590697</internalNodes>
      <leafValues>-0.32281324 0.55930555 -0.07177 0.3721616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 0.00088013633 0 -1 322 -0.003695547 -2 -3 323 0.018687902</internalNodes>
      <leafValues>0.28788945 -0.23815082 0.09037078 0.85817444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.0016051135 0 -1 325 -0.24701574 -2 -3 326 -0.008858661</internalNodes>
      <leafValues>1.0923615 -0.5420251 0.23927109 -0.08113027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.0067990087 0 -1 328 -0.017157765 -2 -3 329 0.008639414</internalNodes>
      <leafValues>0.0139715355 -0.9365824 0.060124893 -0.72403634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.0010091928 0 -1 331 0.005575018 -2 -3 332 -0.00082242524</internalNodes>
      <leafValues>-0.19588539 0.31184274 0.36291236 -0.10422794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.0021419926 0 -1 334 -0.01837049 -2 -3 335 -0.008291714</internalNodes>
      <leafValues>0.240919 -0.195161 0.5919848 0.019656992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.013429238 0 -1 337 -0.071938545 -2 -3 338 -5.401508e-05</internalNodes>
      <leafValues>-0.057437494 -1.0986028 0.18189551 -0.15067764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.032130934 0 -1 340 -0.0021576828 -2 -3 341 -0.0037450138</internalNodes>
      <leafValues>0.1548105 -0.20754413 0.56989723 -0.3140058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.05932983 0 -1 116 -0.0009087465 -2 -3 343 -0.03858345</internalNodes>
      <leafValues>-0.41651163 0.008954127 1.2608656 0.26744214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 -0.0054502776 0 -1 345 -0.015523822 -2 -3 346 -0.0005811311</internalNodes>
      <leafValues>0.2052798 -0.37407982 0.2998797 -0.052292343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.058218054 0 -1 348 0.060876094 -2 -3 349 -0.0053534945</internalNodes>
      <leafValues>-0.69881743 0.30949885 0.2890918 -0.058110446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.016769405 0 -1 351 0.004522823 -2 -3 352 0.018892631</internalNodes>
      <leafValues>0.061407365 -0.43356836 -0.9298883 0.64675975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0022806078 0 -1 354 -0.006155573 -2 -3 355 0.008927698</internalNodes>
      <leafValues>0.11417571 -0.33113566 -0.06322952 0.46028653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.019778047 0 -1 357 -0.029181248 -2 -3 358 -0.009560518</internalNodes>
      <leafValues>-0.43274346 0.06678271 -1.6974211 -0.37474838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.00013355353 0 -1 360 -0.0021859834 -2 -3 361 -0.0019890794</internalNodes>
      <leafValues>-0.7687808 -0.10694034 -0.5260741 0.27835867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.0040348656 0 -1 363 -0.012231102 -2 -3 364 0.0045061703</internalNodes>
      <leafValues>0.4288158 0.025006752 -0.6684317 0.32173133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.0014437115 0 -1 366 0.004993733 -2 -3 367 -0.0014065842</internalNodes>
      <leafValues>0.1940549 -0.42382902 0.300664 -0.35238403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.004869164 0 -1 369 0.05099153 -2 -3 370 -0.003341945</internalNodes>
      <leafValues>-0.7145055 0.051143683 -0.41657493 0.09779169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.0005786755 0 -1 371 0.01065662 -2 -3 372 0.0006435036</internalNodes>
      <leafValues>-0.012847558 0.59559774 -0.38339633 0.117944025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 0.013948057 0 -1 373 -0.00022442243 -2 -3 374 0.032154128</internalNodes>
      <leafValues>0.24497452 -0.081088215 -0.9589355 0.9170502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 -0.0054584835 0 -1 376 0.029892605 -2 -3 377 -0.044289235</internalNodes>
      <leafValues>-0.9256815 0.74084383 -0.61584723 0.054030918</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 -0.012700649 0 -1 379 -0.0049876953 -2 -3 380 -0.0040740343</internalNodes>
      <leafValues>0.30940738 -0.8550095 0.2537045 -0.09105678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 219 -0.0017369292 0 -1 381 -0.016998716 -2 -3 382 0.00048351716</internalNodes>
      <leafValues>0.60253364 -0.40746805 -0.2323548 0.29392877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.015071752 0 -1 384 0.19291398 -2 -3 385 0.052889854</internalNodes>
      <leafValues>-0.122659005 0.61316526 0.35370874 -0.5533358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.12279716 0 -1 387 -0.019199628 -2 -3 388 -0.0008325312</internalNodes>
      <leafValues>0.18882282 -1.1152185 -0.14556472 0.12758058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0020875167 0 -1 390 -0.0029810735 -2 -3 391 0.0019419286</internalNodes>
      <leafValues>-0.018792698 -0.6430049 -0.076689884 0.2673166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.00073419185 0 -1 393 0.005468801 -2 -3 394 -0.0017586846</internalNodes>
      <leafValues>0.01662194 0.64990425 0.44476765 -0.28663647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.023561187 0 -1 396 -0.009204858 -2 -3 397 0.009984709</internalNodes>
      <leafValues>0.20048384 -0.5999517 0.08295447 -0.4726211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.11052263 0 -1 399 -0.06302497 -2 -3 400 -0.0042065033</internalNodes>
      <leafValues>-0.92223984 0.048498258 -0.032379154 -0.97872704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.011869488 0 -1 402 -0.041880276 -2 -3 403 -0.020020925</internalNodes>
      <leafValues>0.98236835 -0.77397734 -0.4942817 0.050430093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00292309 0 -1 405 -0.0015294424 -2 -3 406 6.179925e-05</internalNodes>
      <leafValues>0.28684533 -0.2507137 -0.16554117 0.37255886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.018305518 0 -1 408 0.0022515757 -2 -3 409 -0.049315933</internalNodes>
      <leafValues>0.040827 -0.8515343 1.6481565 -0.74135566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.003685734 0 -1 411 -0.0157048 -2 -3 412 0.0003551716</internalNodes>
      <leafValues>0.5889551 -0.90728676 0.15221004 -0.21165372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.008138489 0 -1 309 -0.005025627 -2 -3 414 0.00068690476</internalNodes>
      <leafValues>-0.9844206 -0.016397042 0.68944716 -0.17865758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0023604445 0 -1 416 0.0106767565 -2 -3 417 0.0058825994</internalNodes>
      <leafValues>-0.4349841 0.22950335 -0.008195477 0.30086964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 5.7045458e-05 0 -1 419 0.002834915 -2 -3 420 -0.0011599767</internalNodes>
      <leafValues>-0.28423867 0.1355608 0.3140922 -0.05180308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 -0.00056669756 0 -1 422 -0.005742142 -2 -3 423 -0.009348531</internalNodes>
      <leafValues>0.37286237 -0.0011960432 -0.54492307 -0.08038528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.011916246 0 -1 425 -0.03141185 -2 -3 426 -0.036421265</internalNodes>
      <leafValues>0.5296271 -0.8476128 -1.1580719 0.040014733</leafValues>
     </_>
    </weakClassifiers>
   </_>
   <_>
    <maxWeakCount>162</maxWeakCount>
    <stageThreshold>7.6051865</stageThreshold>
    <weakClassifiers>
     <_>
      <internalNodes>1 2 0 -0.0018745261 0 -1 1 -0.018701386 -2 -3 2 0.009409709</internalNodes>
      <leafValues>0.53089887 1.6635264 -0.3915932 0.84302324</leafValues>
     </_>
     <_>
      <internalNodes>1 2 3 0.0018533776 0 -1 4 0.039525107 -2 -3 5 0.0012167727</internalNodes>
      <leafValues>-0.51641846 0.6061594 0.29459152 1.0695618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 6 0.018936312 0 -1 7 0.0023983172 -2 -3 8 -0.0082779955</internalNodes>
      <leafValues>-0.46315143 0.3419299 1.114492 0.28698248</leafValues>
     </_>
     <_>
      <internalNodes>1 2 9 0.0009810589 0 -1 10 -0.0018705076 -2 -3 11 0.024946626</internalNodes>
      <leafValues>0.26405737 -0.5088138 0.581577 -1.2685915</leafValues>
     </_>
     <_>
      <internalNodes>1 2 12 -0.0041516246 0 -1 13 0.061578024 -2 -3 14 0.005757729</internalNodes>
      <leafValues>-1.4056927 0.075247355 0.22419299 -1.2246227</leafValues>
     </_>
     <_>
      <internalNodes>1 2 15 0.04448056 0 -1 16 0.011768416 -2 -3 17 -0.0010024214</internalNodes>
      <leafValues>-0.44901812 0.39030224 0.8822879 0.0623996</leafValues>
     </_>
     <_>
      <internalNodes>1 2 18 0.02852572 0 -1 19 0.0005417566 -2 -3 20 -0.017151728</internalNodes>
      <leafValues>-0.5242416 0.1241024 0.97901684 0.23691998</leafValues>
     </_>
     <_>
      <internalNodes>1 2 21 0.016634528 0 -1 22 -0.009923811 -2 -3 23 -0.018312965</internalNodes>
      <leafValues>0.27534297 -0.49022102 1.0112557 0.21819568</leafValues>
     </_>
     <_>
      <internalNodes>1 2 24 -0.018248465 0 -1 25 -0.0267836 -2 -3 26 -0.006811148</internalNodes>
      <leafValues>-1.8846389 -0.95649076 0.42774603 -0.17954014</leafValues>
     </_>
     <_>
      <internalNodes>1 2 27 0.0051262677 0 -1 28 0.0007070237 -2 -3 29 0.058397293</internalNodes>
      <leafValues>-0.17374335 0.39255717 -1.3259753 -0.26699275</leafValues>
     </_>
     <_>
      <internalNodes>1 2 30 0.0031823523 0 -1 31 0.006118928 -2 -3 32 0.008788837</internalNodes>
      <leafValues>-0.44336063 0.24643618 -0.11226708 0.9130868</leafValues>
     </_>
     <_>
      <internalNodes>1 2 33 0.0031011768 0 -1 34 -0.0049472125 -2 -3 35 0.0133013455</internalNodes>
      <leafValues>-0.81780016 0.18280984 -1.1769736 0.4586818</leafValues>
     </_>
     <_>
      <internalNodes>1 2 36 0.0011516709 0 -1 37 -0.05481986 -2 -3 38 -0.022884652</internalNodes>
      <leafValues>0.36429366 -0.32022545 -1.2524815 0.39347443</leafValues>
     </_>
     <_>
      <internalNodes>1 2 39 -0.0019597954 0 -1 40 -0.026305325 -2 -3 41 -0.0049450947</internalNodes>
      <leafValues>-1.2879295 0.42441317 0.36857307 -0.5373219</leafValues>
     </_>
     <_>
      <internalNodes>1 2 42 -0.0052601574 0 -1 43 -0.034554407 -2 -3 44 -0.077992454</internalNodes>
      <leafValues>-0.0058634984 -1.2770607 -0.8904326 0.12674455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 45 -0.0029905601 0 -1 46 0.013191512 -2 -3 47 0.010155095</internalNodes>
      <leafValues>0.40016183 -1.0667688 -0.41047952 0.15290393</leafValues>
     </_>
     <_>
      <internalNodes>1 2 48 0.0015359969 0 -1 49 -0.018721027 -2 -3 50 0.106000826</internalNodes>
      <leafValues>-1.2463651 0.120520025 -1.0337104 -0.123013705</leafValues>
     </_>
     <_>
      <internalNodes>1 2 51 0.008551497 0 -1 52 -0.020433374 -2 -3 53 0.28420916</internalNodes>
      <leafValues>-1.028118 0.10460471 -1.1337423 -0.032254085</leafValues>
     </_>
     <_>
      <internalNodes>1 2 54 -0.019140564 0 -1 55 -0.06795408 -2 -3 56 0.01770362</internalNodes>
      <leafValues>0.84347093 0.1305332 -0.33140108 0.49202454</leafValues>
     </_>
     <_>
      <internalNodes>1 2 57 0.019696428 0 -1 58 -0.018497236 -2 -3 59 -0.011868997</internalNodes>
      <leafValues>0.39590377 -0.2909839 0.6573312 -0.039683383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 60 0.0009762944 0 -1 61 0.011397054 -2 -3 62 -0.0018148115</internalNodes>
      <leafValues>0.24266331 -1.2120835 -0.056459352 -0.6617281</leafValues>
     </_>
     <_>
      <internalNodes>1 2 63 0.0018026966 0 -1 64 5.0063434e-05 -2 -3 65 0.056025267</internalNodes>
      <leafValues>-0.18984897 0.37544906 -0.801107 0.11021035</leafValues>
     </_>
     <_>
      <internalNodes>1 2 66 -0.0075290366 0 -1 66 -0.016802847 -2 -3 67 0.0024608965</internalNodes>
      <leafValues>-1.552475 -0.71180654 -0.107284985 0.428424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 68 -0.0031753345 0 -1 69 -0.07435089 -2 -3 70 -0.007718873</internalNodes>
      <leafValues>0.75440097 -0.94110376 -0.9395419 0.10267849</leafValues>
     </_>
     <_>
      <internalNodes>1 2 71 -0.009442621 0 -1 72 0.012647975 -2 -3 73 0.008125908</internalNodes>
      <leafValues>0.0535515 0.71132076 -0.39066723 0.13720706</leafValues>
     </_>
     <_>
      <internalNodes>1 2 74 -0.0031483248 0 -1 75 -0.0044490974 -2 -3 76 0.020181935</internalNodes>
      <leafValues>-0.2927352 -1.197899 -0.084596924 0.32786146</leafValues>
     </_>
     <_>
      <internalNodes>1 2 77 0.0014428867 0 -1 78 -0.052449323 -2 -3 79 -0.0012658207</internalNodes>
      <leafValues>0.23664531 -0.38118404 -0.33729175 0.36337072</leafValues>
     </_>
     <_>
      <internalNodes>1 2 80 0.0020238142 0 -1 81 0.0009279699 -2 -3 82 -0.030438732</internalNodes>
      <leafValues>-0.2851526 0.49260774 -0.98079556 0.33351138</leafValues>
     </_>
     <_>
      <internalNodes>1 2 83 0.0051186504 0 -1 84 0.015820226 -2 -3 85 0.03583788</internalNodes>
      <leafValues>0.080197155 -1.1736631 -0.9487692 0.3102963</leafValues>
     </_>
     <_>
      <internalNodes>1 2 86 -0.01941634 0 -1 87 0.00016062884 -2 -3 88 0.0029779966</internalNodes>
      <leafValues>0.1881495 0.79975826 -0.22381973 0.33634514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 89 -0.003418032 0 -1 90 0.004101178 -2 -3 91 0.004480203</internalNodes>
      <leafValues>0.31765032 -0.87018186 -0.29491657 0.228455</leafValues>
     </_>
     <_>
      <internalNodes>1 2 92 0.004993856 0 -1 93 -0.0062765107 -2 -3 94 0.037109744</internalNodes>
      <leafValues>-0.6532826 0.115253024 -1.0032418 1.000024</leafValues>
     </_>
     <_>
      <internalNodes>1 2 95 0.005115715 0 -1 96 0.020758975 -2 -3 97 -0.023541754</internalNodes>
      <leafValues>-0.2745975 0.36437768 -1.0863066 0.3713721</leafValues>
     </_>
     <_>
      <internalNodes>1 2 98 -0.00019171706 0 -1 99 -0.0033026994 -2 -3 100 -0.008871873</internalNodes>
      <leafValues>0.41174418 -0.090228476 0.20476168 -0.394293</leafValues>
     </_>
     <_>
      <internalNodes>1 2 101 0.009753274 0 -1 102 -0.0027676185 -2 -3 103 -0.001768468</internalNodes>
      <leafValues>0.3477599 -0.2761342 0.82391864 0.019783957</leafValues>
     </_>
     <_>
      <internalNodes>1 2 104 0.0051185284 0 -1 105 0.000587755 -2 -3 106 0.006072755</internalNodes>
      <leafValues>0.15973198 -0.30238223 -1.2946244 -0.037692983</leafValues>
     </_>
     <_>
      <internalNodes>1 2 107 -0.02374023 0 -1 108 -0.04069424 -2 -3 109 0.11320867</internalNodes>
      <leafValues>-0.86485714 0.36472234 -0.2376006 0.613756</leafValues>
     </_>
     <_>
      <internalNodes>1 2 110 0.004055467 0 -1 111 -0.0027630758 -2 -3 112 0.06042089</internalNodes>
      <leafValues>-0.5140344 0.093002774 -0.7972875 0.6147107</leafValues>
     </_>
     <_>
      <internalNodes>1 2 113 0.0011407925 0 -1 114 0.0015646948 -2 -3 115 -0.0011938433</internalNodes>
      <leafValues>-0.34961838 0.1988336 -0.38990524 0.42149246</leafValues>
     </_>
     <_>
      <internalNodes>1 2 116 0.0016142316 0 -1 117 0.00243697 -2 -3 118 0.045493394</internalNodes>
      <leafValues>-0.0720072 0.2737116 -0.8582124 0.4101427</leafValues>
     </_>
     <_>
      <internalNodes>1 2 119 -0.002840769 0 -1 120 -0.00052109716 -2 -3 121 -0.019404251</internalNodes>
      <leafValues>-0.25388744 0.5279499 0.2417969 -0.25683436</leafValues>
     </_>
     <_>
      <internalNodes>1 2 122 0.0032382817 0 -1 123 0.003651341 -2 -3 124 -0.04420565</internalNodes>
      <leafValues>-0.08165089 -0.8766639 -0.6586214 0.4272709</leafValues>
     </_>
     <_>
      <internalNodes>1 2 125 -0.0028898746 0 -1 126 -0.033911817 -2 -3 127 -0.009080874</internalNodes>
      <leafValues>-0.2511454 -0.8949674 -1.0823789 0.08172193</leafValues>
     </_>
     <_>
      <internalNodes>1 2 128 0.008073095 0 -1 129 0.0033564735 -2 -3 130 -0.0144216195</internalNodes>
      <leafValues>0.072339244 -1.0918208 0.012723544 -0.9893735</leafValues>
     </_>
     <_>
      <internalNodes>1 2 131 -0.015774176 0 -1 132 0.02011577 -2 -3 133 -0.00934363</internalNodes>
      <leafValues>-1.1424532 0.18959598 -0.77334136 0.066840835</leafValues>
     </_>
     <_>
      <internalNodes>1 2 134 -0.00016044242 0 -1 135 -0.0024749218 -2 -3 136 -0.008003576</internalNodes>
      <leafValues>0.6705656 0.055685822 0.1883218 -0.26069802</leafValues>
     </_>
     <_>
      <internalNodes>1 2 137 -0.013497454 0 -1 138 -0.016330747 -2 -3 139 0.022313144</internalNodes>
      <leafValues>0.6299698 0.015518116 -0.0014947477 -0.55997527</leafValues>
     </_>
     <_>
      <internalNodes>1 2 140 0.012504078 0 -1 141 -9.5994765e-05 -2 -3 43 -0.052455485</internalNodes>
      <leafValues>0.20672463 -0.19388929 1.3001083 -0.8368091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 142 0.0017736815 0 -1 143 -0.00698887 -2 -3 144 -0.000886975</internalNodes>
      <leafValues>0.20991766 -0.41068402 0.5049549 -0.23354791</leafValues>
     </_>
     <_>
      <internalNodes>1 2 145 -0.04129438 0 -1 146 -0.12849858 -2 -3 147 -0.00043199325</internalNodes>
      <leafValues>-1.2487513 -0.36877573 0.26856583 -0.14162344</leafValues>
     </_>
     <_>
      <internalNodes>1 2 148 0.007654949 0 -1 149 -0.00059424294 -2 -3 150 0.0009450138</internalNodes>
      <leafValues>0.097487025 -0.33241746 0.5630508 -0.125512</leafValues>
     </_>
     <_>
      <internalNodes>1 2 151 0.0014107394 0 -1 152 -0.038515985 -2 -3 153 0.0028194143</internalNodes>
      <leafValues>0.27757105 -0.22912474 0.036649086 0.5135321</leafValues>
     </_>
     <_>
      <internalNodes>1 2 154 0.0018502995 0 -1 155 -0.04073458 -2 -3 156 -0.008509977</internalNodes>
      <leafValues>-0.37294278 0.14026526 -0.0063450346 -0.7722519</leafValues>
     </_>
     <_>
      <internalNodes>1 2 157 0.0077669434 0 -1 158 -0.0014421947 -2 -3 159 0.009935397</internalNodes>
      <leafValues>0.21171579 -0.10982346 -0.9088099 0.53935266</leafValues>
     </_>
     <_>
      <internalNodes>1 2 160 -0.009956075 0 -1 161 0.0069117583 -2 -3 162 0.028103765</internalNodes>
      <leafValues>-0.9546646 0.20740993 -0.04843592 0.3092677</leafValues>
     </_>
     <_>
      <internalNodes>1 2 163 0.0019385624 0 -1 164 -0.019786727 -2 -3 165 -0.05227223</internalNodes>
      <leafValues>-0.8750089 0.076183304 -0.17262678 -0.89279646</leafValues>
     </_>
     <_>
      <internalNodes>1 2 166 -0.010805277 0 -1 167 0.123742715 -2 -3 168 0.0009919683</internalNodes>
      <leafValues>-0.6619354 1.1735106 -0.09935249 0.26939693</leafValues>
     </_>
     <_>
      <internalNodes>1 2 169 0.0061060553 0 -1 170 -0.0044392482 -2 -3 171 -0.011476176</internalNodes>
      <leafValues>-0.79753816 -0.063659914 0.73356974 0.06901153</leafValues>
     </_>
     <_>
      <internalNodes>1 2 172 0.011265749 0 -1 173 -0.004580362 -2 -3 174 0.029395709</internalNodes>
      <leafValues>-0.50231296 0.061204035 -0.8445827 1.650829</leafValues>
     </_>
     <_>
      <internalNodes>1 2 175 -0.018842775 0 -1 176 -0.2658996 -2 -3 177 -0.006011557</internalNodes>
      <leafValues>1.2096695 0.16809839 0.21425028 -0.2525514</leafValues>
     </_>
     <_>
      <internalNodes>1 2 178 0.022894366 0 -1 179 -0.0017918143 -2 -3 180 0.020869184</internalNodes>
      <leafValues>-0.6359563 0.06888349 -0.9052802 1.3040707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 181 0.013437126 0 -1 182 -0.0036414254 -2 -3 183 -0.018294446</internalNodes>
      <leafValues>0.27761528 -0.11713428 -0.19864637 -1.4724145</leafValues>
     </_>
     <_>
      <internalNodes>1 2 184 0.01168444 0 -1 185 0.31124812 -2 -3 186 -0.0328746</internalNodes>
      <leafValues>-0.21489303 0.32345054 0.5919046 -0.007986265</leafValues>
     </_>
     <_>
      <internalNodes>1 2 187 -0.009996049 0 -1 188 -0.061560735 -2 -3 189 0.0038082018</internalNodes>
      <leafValues>0.40218267 -1.1402943 -0.078774564 0.28016117</leafValues>
     </_>
     <_>
      <internalNodes>1 2 190 -0.0024575759 0 -1 191 -0.0023184037 -2 -3 192 -0.000943301</internalNodes>
      <leafValues>0.7103831 -0.33813047 0.11920822 -0.1998764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 193 0.00042350742 0 -1 194 0.00931479 -2 -3 195 -6.107155e-05</internalNodes>
      <leafValues>-0.3432121 0.30093876 0.37808633 -0.160542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 196 -0.012473494 0 -1 197 -0.0011062463 -2 -3 198 -0.067520924</internalNodes>
      <leafValues>0.68755394 -0.4564757 0.13012868 -0.17893448</leafValues>
     </_>
     <_>
      <internalNodes>1 2 199 -0.017818958 0 -1 200 -0.1108035 -2 -3 201 0.00029623887</internalNodes>
      <leafValues>0.90247816 -0.76924 0.16408399 -0.17482522</leafValues>
     </_>
     <_>
      <internalNodes>1 2 202 -0.0153198335 0 -1 203 0.013882151 -2 -3 204 0.016982857</internalNodes>
      <leafValues>-1.0023636 0.055177018 0.05441496 -0.45427972</leafValues>
     </_>
     <_>
      <internalNodes>1 2 205 0.0040752245 0 -1 206 -0.0016381522 -2 -3 207 -0.010209756</internalNodes>
      <leafValues>0.17657283 -0.15992282 -0.30784982 0.58482945</leafValues>
     </_>
     <_>
      <internalNodes>1 2 208 -0.021122493 0 -1 209 -0.014232254 -2 -3 210 -0.0024869079</internalNodes>
      <leafValues>0.19006889 -0.92368025 0.27057263 -0.0659749</leafValues>
     </_>
     <_>
      <internalNodes>1 2 211 0.0027234154 0 -1 212 -0.01041749 -2 -3 213 -0.00064038334</internalNodes>
      <leafValues>-0.8435553 -0.07238934 0.46748197 -0.2232365</leafValues>
     </_>
     <_>
      <internalNodes>1 2 214 -0.0062860954 0 -1 215 0.0044772364 -2 -3 216 0.0464705</internalNodes>
      <leafValues>-0.6936704 0.6074247 -0.010139192 0.54123545</leafValues>
     </_>
     <_>
      <internalNodes>1 2 217 0.0025137898 0 -1 218 -0.0005328723 -2 -3 219 0.008053619</internalNodes>
      <leafValues>0.24568814 -0.12458277 -0.6827945 0.1922438</leafValues>
     </_>
     <_>
      <internalNodes>1 2 220 -0.03160985 0 -1 221 0.0025167828 -2 -3 222 0.01802792</internalNodes>
      <leafValues>-1.2458552 -0.11231153 0.044453595 -0.7065939</leafValues>
     </_>
     <_>
      <internalNodes>1 2 223 -0.00656017 0 -1 224 0.0052029206 -2 -3 225 -0.05430553</internalNodes>
      <leafValues>-1.0374805 -0.06335714 -0.3780352 0.06468162</leafValues>
     </_>
     <_>
      <internalNodes>1 2 226 0.00022397623 0 -1 227 -0.056574386 -2 -3 228 -0.0012352574</internalNodes>
      <leafValues>0.30479726 -0.28594235 -0.39174178 0.22770937</leafValues>
     </_>
     <_>
      <internalNodes>1 2 229 0.0059430636 0 -1 230 -0.0062348447 -2 -3 231 0.06013009</internalNodes>
      <leafValues>-0.45071736 0.07895328 -0.71892834 1.9428383</leafValues>
     </_>
     <_>
      <internalNodes>1 2 232 0.0066221603 0 -1 233 0.001160343 -2 -3 234 0.016133714</internalNodes>
      <leafValues>-0.11590925 0.14731762 -1.0338987 0.9169518</leafValues>
     </_>
     <_>
      <internalNodes>1 2 235 -0.0023584573 0 -1 236 -0.009729163 -2 -3 237 0.11890027</internalNodes>
      <leafValues>0.17659876 -0.40812173 0.09801048 -1.1516763</leafValues>
     </_>
     <_>
      <internalNodes>1 2 238 -0.0020039035 0 -1 239 0.0018138385 -2 -3 240 0.003611342</internalNodes>
      <leafValues>-0.14753407 0.41594625 -0.2693223 0.2687074</leafValues>
     </_>
     <_>
      <internalNodes>1 2 241 -0.0076727653 0 -1 242 0.014513416 -2 -3 243 -0.003581992</internalNodes>
      <leafValues>-1.0090964 0.19633174 0.18258962 -0.08529457</leafValues>
     </_>
     <_>
      <internalNodes>1 2 244 -0.1147251 0 -1 245 0.050819077 -2 -3 246 -0.015154584</internalNodes>
      <leafValues>-1.0962129 0.7975888 -0.56287926 0.043795224</leafValues>
     </_>
     <_>
      <internalNodes>1 2 247 -0.0016680702 0 -1 248 -0.016498692 -2 -3 249 0.00053376704</internalNodes>
      <leafValues>0.0017685192 -0.80503416 -0.11247218 0.2604655</leafValues>
     </_>
     <_>
      <internalNodes>1 2 250 0.0030903444 0 -1 251 0.0026132253 -2 -3 252 0.01490682</internalNodes>
      <leafValues>-0.28171152 0.11201305 -0.07440577 0.5701542</leafValues>
     </_>
     <_>
      <internalNodes>1 2 253 0.085597456 0 -1 254 0.0052522263 -2 -3 255 -0.0026342291</internalNodes>
      <leafValues>0.15529506 -0.25647333 0.63374746 -0.7375662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 256 0.007888183 0 -1 257 -0.008374302 -2 -3 258 0.030121505</internalNodes>
      <leafValues>0.48842496 -0.005671709 -0.7094936 0.15723158</leafValues>
     </_>
     <_>
      <internalNodes>1 2 259 0.005396981 0 -1 260 0.051218905 -2 -3 261 0.017238174</internalNodes>
      <leafValues>-0.14623322 0.5237258 0.47962976 -0.39300218</leafValues>
     </_>
     <_>
      <internalNodes>1 2 262 0.0140506225 0 -1 263 0.00048679375 -2 -3 264 0.0071466435</internalNodes>
      <leafValues>-0.15135148 0.23687573 -0.6063386 0.14040186</leafValues>
     </_>
     <_>
      <internalNodes>1 2 265 0.0001787953 0 -1 266 0.00047825402 -2 -3 267 -8.095977e-05</internalNodes>
      <leafValues>-0.37383083 0.06983133 -0.4017426 0.33310586</leafValues>
     </_>
     <_>
      <internalNodes>1 2 268 0.005303463 0 -1 269 0.0020325265 -2 -3 270 -0.012557415</internalNodes>
      <leafValues>0.06354209 -0.5509608 0.39265662 -0.91359127</leafValues>
     </_>
     <_>
      <internalNodes>1 2 271 0.018532239 0 -1 272 -0.0076701543 -2 -3 273 -0.0032640083</internalNodes>
      <leafValues>-0.8317265 -0.02774856 0.8604787 -0.09595216</leafValues>
     </_>
     <_>
      <internalNodes>1 2 274 0.021366727 0 -1 275 -0.004981207 -2 -3 276 -0.01902568</internalNodes>
      <leafValues>-0.300839 0.010625681 0.8780245 0.10053062</leafValues>
     </_>
     <_>
      <internalNodes>1 2 277 0.08476237 0 -1 128 -0.0049155066 -2 -3 278 0.27109534</internalNodes>
      <leafValues>-0.36577994 0.05561663 -1.2755597 0.72385466</leafValues>
     </_>
     <_>
      <internalNodes>1 2 279 -0.025532428 0 -1 280 -0.26966506 -2 -3 281 -0.0026168805</internalNodes>
      <leafValues>1.3318808 0.28936374 0.18618247 -0.12627982</leafValues>
     </_>
     <_>
      <internalNodes>1 2 282 0.016638376 0 -1 283 0.0026824821 -2 -3 284 -0.001777882</internalNodes>
      <leafValues>0.058479525 -0.3954106 0.6531578 -0.14133826</leafValues>
     </_>
     <_>
      <internalNodes>1 2 285 -0.020305324 0 -1 286 0.0010548023 -2 -3 287 0.0009846045</internalNodes>
      <leafValues>-1.3753572 0.002539053 -0.04819982 0.2999872</leafValues>
     </_>
     <_>
      <internalNodes>1 2 288 0.06145571 0 -1 289 -0.0063706823 -2 -3 290 0.007121534</internalNodes>
      <leafValues>-0.8717832 0.039614454 -1.4949093 0.03816474</leafValues>
     </_>
     <_>
      <internalNodes>1 2 291 0.0008066222 0 -1 292 -0.002548634 -2 -3 293 -0.007653022</internalNodes>
      <leafValues>0.12638961 -0.37268883 -0.38502613 0.35786268</leafValues>
     </_>
     <_>
      <internalNodes>1 2 294 -0.017120088 0 -1 295 0.033460937 -2 -3 296 0.00379381</internalNodes>
      <leafValues>-0.93724173 0.11078499 0.072305664 -0.36588424</leafValues>
     </_>
     <_>
      <internalNodes>1 2 297 0.017133567 0 -1 298 0.0046005347 -2 -3 299 -0.03099052</internalNodes>
      <leafValues>-0.18517515 0.26746613 0.93380845 0.06447608</leafValues>
     </_>
     <_>
      <internalNodes>1 2 300 0.15769711 0 -1 301 0.04743533 -2 -3 302 0.098048024</internalNodes>
      <leafValues>-0.02379357 -0.61929417 0.7828841 -1.0070285</leafValues>
     </_>
     <_>
      <internalNodes>1 2 303 -0.0023689377 0 -1 304 -0.0417706 -2 -3 305 -0.0042233216</internalNodes>
      <leafValues>-1.1544784 0.19014676 0.19667894 -0.21391523</leafValues>
     </_>
     <_>
      <internalNodes>1 2 306 0.002155459 0 -1 307 -0.014838684 -2 -3 308 0.0071805567</internalNodes>
      <leafValues>-0.95110035 0.08043729 -0.579274 0.36658618</leafValues>
     </_>
     <_>
      <internalNodes>1 2 309 0.0032132734 0 -1 310 0.07291782 -2 -3 311 -0.024002664</internalNodes>
      <leafValues>0.070298776 -0.7699592 1.113645 -0.60317075</leafValues>
     </_>
     <_>
      <internalNodes>1 2 312 0.009990621 0 -1 313 -0.0005798312 -2 -3 314 0.0013802695</internalNodes>
      <leafValues>0.15999354 -0.2931398 -0.034323625 0.72562784</leafValues>
     </_>
     <_>
      <internalNodes>1 2 315 -0.006099366 0 -1 316 0.008508544 -2 -3 317 0.00047985016</internalNodes>
      <leafValues>0.029153807 0.6381959 -0.19199549 0.12146707</leafValues>
     </_>
     <_>
      <internalNodes>1 2 318 0.0059754793 0 -1 319 0.21462984 -2 -3 320 0.0016590697</internalNodes>
      <leafValues>-0.32281324 0.55930555 -0.07177 0.3721616</leafValues>
     </_>
     <_>
      <internalNodes>1 2 321 0.00088013633 0 -1 322 -0.003695547 -2 -3 323 0.018687902</internalNodes>
      <leafValues>0.28788945 -0.23815082 0.09037078 0.85817444</leafValues>
     </_>
     <_>
      <internalNodes>1 2 324 -0.0016051135 0 -1 325 -0.24701574 -2 -3 326 -0.008858661</internalNodes>
      <leafValues>1.0923615 -0.5420251 0.23927109 -0.08113027</leafValues>
     </_>
     <_>
      <internalNodes>1 2 327 -0.0067990087 0 -1 328 -0.017157765 -2 -3 329 0.008639414</internalNodes>
      <leafValues>0.0139715355 -0.9365824 0.060124893 -0.72403634</leafValues>
     </_>
     <_>
      <internalNodes>1 2 330 0.0010091928 0 -1 331 0.005575018 -2 -3 332 -0.00082242524</internalNodes>
      <leafValues>-0.19588539 0.31184274 0.36291236 -0.10422794</leafValues>
     </_>
     <_>
      <internalNodes>1 2 333 0.0021419926 0 -1 334 -0.01837049 -2 -3 335 -0.008291714</internalNodes>
      <leafValues>0.240919 -0.195161 0.5919848 0.019656992</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 -0.013429238 0 -1 337 -0.071938545 -2 -3 338 -5.401508e-05</internalNodes>
      <leafValues>-0.057437494 -1.0986028 0.18189551 -0.15067764</leafValues>
     </_>
     <_>
      <internalNodes>1 2 339 0.032130934 0 -1 340 -0.0021576828 -2 -3 341 -0.0037450138</internalNodes>
      <leafValues>0.1548105 -0.20754413 0.56989723 -0.3140058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 342 0.05932983 0 -1 116 -0.0009087465 -2 -3 343 -0.03858345</internalNodes>
      <leafValues>-0.41651163 0.008954127 1.2608656 0.26744214</leafValues>
     </_>
     <_>
      <internalNodes>1 2 344 -0.0054502776 0 -1 345 -0.015523822 -2 -3 346 -0.0005811311</internalNodes>
      <leafValues>0.2052798 -0.37407982 0.2998797 -0.052292343</leafValues>
     </_>
     <_>
      <internalNodes>1 2 347 -0.058218054 0 -1 348 0.060876094 -2 -3 349 -0.0053534945</internalNodes>
      <leafValues>-0.69881743 0.30949885 0.2890918 -0.058110446</leafValues>
     </_>
     <_>
      <internalNodes>1 2 350 0.016769405 0 -1 351 0.004522823 -2 -3 352 0.018892631</internalNodes>
      <leafValues>0.061407365 -0.43356836 -0.9298883 0.64675975</leafValues>
     </_>
     <_>
      <internalNodes>1 2 353 0.0022806078 0 -1 354 -0.006155573 -2 -3 355 0.008927698</internalNodes>
      <leafValues>0.11417571 -0.33113566 -0.06322952 0.46028653</leafValues>
     </_>
     <_>
      <internalNodes>1 2 356 0.019778047 0 -1 357 -0.029181248 -2 -3 358 -0.009560518</internalNodes>
      <leafValues>-0.43274346 0.06678271 -1.6974211 -0.37474838</leafValues>
     </_>
     <_>
      <internalNodes>1 2 359 0.00013355353 0 -1 360 -0.0021859834 -2 -3 361 -0.0019890794</internalNodes>
      <leafValues>-0.7687808 -0.10694034 -0.5260741 0.27835867</leafValues>
     </_>
     <_>
      <internalNodes>1 2 362 0.0040348656 0 -1 363 -0.012231102 -2 -3 364 0.0045061703</internalNodes>
      <leafValues>0.4288158 0.025006752 -0.6684317 0.32173133</leafValues>
     </_>
     <_>
      <internalNodes>1 2 365 0.0014437115 0 -1 366 0.004993733 -2 -3 367 -0.0014065842</internalNodes>
      <leafValues>0.1940549 -0.42382902 0.300664 -0.35238403</leafValues>
     </_>
     <_>
      <internalNodes>1 2 368 -0.004869164 0 -1 369 0.05099153 -2 -3 370 -0.003341945</internalNodes>
      <leafValues>-0.7145055 0.051143683 -0.41657493 0.09779169</leafValues>
     </_>
     <_>
      <internalNodes>1 2 287 -0.0005786755 0 -1 371 0.01065662 -2 -3 372 0.0006435036</internalNodes>
      <leafValues>-0.012847558 0.59559774 -0.38339633 0.117944025</leafValues>
     </_>
     <_>
      <internalNodes>1 2 336 0.013948057 0 -1 373 -0.00022442243 -2 -3 374 0.032154128</internalNodes>
      <leafValues>0.24497452 -0.081088215 -0.9589355 0.9170502</leafValues>
     </_>
     <_>
      <internalNodes>1 2 375 -0.0054584835 0 -1 376 0.029892605 -2 -3 377 -0.044289235</internalNodes>
      <leafValues>-0.9256815 0.74084383 -0.61584723 0.054030918</leafValues>
     </_>
     <_>
      <internalNodes>1 2 378 -0.012700649 0 -1 379 -0.0049876953 -2 -3 380 -0.0040740343</internalNodes>
      <leafValues>0.30940738 -0.8550095 0.2537045 -0.09105678</leafValues>
     </_>
     <_>
      <internalNodes>1 2 219 -0.0017369292 0 -1 381 -0.016998716 -2 -3 382 0.00048351716</internalNodes>
      <leafValues>0.60253364 -0.40746805 -0.2323548 0.29392877</leafValues>
     </_>
     <_>
      <internalNodes>1 2 383 0.015071752 0 -1 384 0.19291398 -2 -3 385 0.052889854</internalNodes>
      <leafValues>-0.122659005 0.61316526 0.35370874 -0.5533358</leafValues>
     </_>
     <_>
      <internalNodes>1 2 386 -0.12279716 0 -1 387 -0.019199628 -2 -3 388 -0.0008325312</internalNodes>
      <leafValues>0.18882282 -1.1152185 -0.14556472 0.12758058</leafValues>
     </_>
     <_>
      <internalNodes>1 2 389 -0.0020875167 0 -1 390 -0.0029810735 -2 -3 391 0.0019419286</internalNodes>
      <leafValues>-0.018792698 -0.6430049 -0.076689884 0.2673166</leafValues>
     </_>
     <_>
      <internalNodes>1 2 392 -0.00073419185 0 -1 393 0.005468801 -2 -3 394 -0.0017586846</internalNodes>
      <leafValues>0.01662194 0.64990425 0.44476765 -0.28663647</leafValues>
     </_>
     <_>
      <internalNodes>1 2 395 -0.023561187 0 -1 396 -0.009204858 -2 -3 397 0.009984709</internalNodes>
      <leafValues>0.20048384 -0.5999517 0.08295447 -0.4726211</leafValues>
     </_>
     <_>
      <internalNodes>1 2 398 0.11052263 0 -1 399 -0.06302497 -2 -3 400 -0.0042065033</internalNodes>
      <leafValues>-0.92223984 0.048498258 -0.032379154 -0.97872704</leafValues>
     </_>
     <_>
      <internalNodes>1 2 401 -0.011869488 0 -1 402 -0.041880276 -2 -3 403 -0.020020925</internalNodes>
      <leafValues>0.98236835 -0.77397734 -0.4942817 0.050430093</leafValues>
     </_>
     <_>
      <internalNodes>1 2 404 0.00292309 0 -1 405 -0.0015294424 -2 -3 406 6.179925e-05</internalNodes>
      <leafValues>0.28684533 -0.2507137 -0.16554117 0.37255886</leafValues>
     </_>
     <_>
      <internalNodes>1 2 407 0.018305518 0 -1 408 0.0022515757 -2 -3 409 -0.049315933</internalNodes>
      <leafValues>0.040827 -0.8515343 1.6481565 -0.74135566</leafValues>
     </_>
     <_>
      <internalNodes>1 2 410 -0.003685734 0 -1 411 -0.0157048 -2 -3 412 0.0003551716</internalNodes>
      <leafValues>0.5889551 -0.90728676 0.15221004 -0.21165372</leafValues>
     </_>
     <_>
      <internalNodes>1 2 413 0.008138489 0 -1 309 -0.005025627 -2 -3 414 0.00068690476</internalNodes>
      <leafValues>-0.9844206 -0.016397042 0.68944716 -0.17865758</leafValues>
     </_>
     <_>
      <internalNodes>1 2 415 -0.0023604445 0 -1 416 0.0106767565 -2 -3 417 0.0058825994</internalNodes>
      <leafValues>-0.4349841 0.22950335 -0.008195477 0.30086964</leafValues>
     </_>
     <_>
      <internalNodes>1 2 418 5.7045458e-05 0 -1 419 0.002834915 -2 -3 420 -0.0011599767</internalNodes>
      <leafValues>-0.28423867 0.1355608 0.3140922 -0.05180308</leafValues>
     </_>
     <_>
      <internalNodes>1 2 421 -0.00056669756 0 -1 422 -0.005742142 -2 -3 423 -0.009348531</internalNodes>
      <leafValues>0.37286237 -0.0011960432 -0.54492307 -0.08038528</leafValues>
     </_>
     <_>
      <internalNodes>1 2 424 -0.011916246 0 -1 425 -0.03141185 -2 -3 426 -0.036421265</internalNodes>
      <leafValues>0.5296271 -0.8476128 -1.1580719 0.040014733</leafValues>
     </_>
     <_>
      <internalNodes>1 2 370 -0.0062107057 0 -1 427 0.031608358 -2 -3 428 0.0018803234</internalNodes>
      <leafValues>-1.2635947 -0.09536511 -0.044620898 0.19396782</leafValues>
     </_>
     <_>
      <internalNodes>1 2 429 -0.004099786 0 -1 430 0.043393634 -2 -3 431 0.2327156</internalNodes>
      <leafValues>0.30260262 -0.3697214 -0.19797562 0.17900538</leafValues>
     </_>
     <_>
      <internalNodes>1 2 432 -0.00011293257 0 -1 433 -0.0007803472 -2 -3 434 -0.011109499</internalNodes>
      <leafValues>-0.17036757 0.37805334 0.048373677 -0.32914028</leafValues>
     </_>
     <_>
      <internalNodes>1 2 435 -0.0014553649 0 -1 436 0.0027239565 -2 -3 437 -0.01597584</internalNodes>
      <leafValues>0.21910766 -0.773143 0.47112352 -0.23878662</leafValues>
     </_>
     <_>
      <internalNodes>1 2 438 -0.0007480882 0 -1 439 -0.018059973 -2 -3 440 -0.002090551</internalNodes>
      <leafValues>-0.4091501 0.22501087 0.17739113 -0.27489927</leafValues>
     </_>
     <_>
      <internalNodes>1 2 441 0.0030491538 0 -1 442 -0.32486272 -2 -3 443 -0.00892192</internalNodes>
      <leafValues>1.2472856 -0.12848072 -0.4864728 0.22616744</leafValues>
     </_>
     <_>
      <internalNodes>1 2 444 0.0017055557 0 -1 445 -0.032183815 -2 -3 411 -0.011183487</internalNodes>
      <leafValues>-1.5825454 0.05280171 0.8052816 -0.4850774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 446 -0.018408667 0 -1 447 0.0020249248 -2 -3 448 0.0011706601</internalNodes>
      <leafValues>-0.7977099 -0.06742071 0.12706931 -0.21021645</leafValues>
     </_>
     <_>
      <internalNodes>1 2 449 0.005570711 0 -1 450 0.884148 -2 -3 451 -0.002364968</internalNodes>
      <leafValues>-0.013207693 0.60014594 -1.1700609 -0.0246774</leafValues>
     </_>
     <_>
      <internalNodes>1 2 452 0.038294483 0 -1 453 0.0017927345 -2 -3 454 0.13500172</internalNodes>
      <leafValues>-0.10408685 0.18520285 -1.4182754 0.39134282</leafValues>
     </_>
     <_>
      <internalNodes>1 2 455 -0.0065748114 0 -1 456 -0.20466644 -2 -3 457 0.099157214</internalNodes>
      <leafValues>1.3695644 -0.46367863 0.06802783 -0.527533</leafValues>
     </_>
     <_>
      <internalNodes>1 2 458 -0.018521242 0 -1 459 0.0016907963 -2 -3 460 -0.007311206</internalNodes>
      <leafValues>-1.3194859 0.06591661 -0.32874283 0.0414549</leafValues>
     </_>
     <_>
      <internalNodes>1 2 461 -0.11297169 0 -1 462 0.00015649825 -2 -3 463 -0.033781752</internalNodes>
      <leafValues>-0.16635929 -1.3774866 0.44494435 -0.013709468</leafValues>
     </_>
     <_>
      <internalNodes>1 2 464 0.0015626873 0 -1 465 0.002322629 -2 -3 466 0.007066907</internalNodes>
      <leafValues>-0.021703439 0.30031842 -0.4555204 0.39151797</leafValues>
     </_>
     <_>
      <internalNodes>1 2 467 -0.0046166386 0 -1 468 0.020087566 -2 -3 469 -0.017544795</internalNodes>
      <leafValues>-0.048377477 0.6230028 -0.6752499 -0.008016091</leafValues>
     </_>
     <_>
      <internalNodes>1 2 470 -0.0109784715 0 -1 471 -0.0060182605 -2 -3 472 -0.030823637</internalNodes>
      <leafValues>-0.30573437 0.71792185 0.5631187 -0.061852172</leafValues>
     </_>
     <_>
      <internalNodes>1 2 473 -0.016624652 0 -1 474 0.05478219 -2 -3 475 0.0008531823</internalNodes>
      <leafValues>-1.229684 1.7378516 0.08005612 -0.32518268</leafValues>
     </_>
    </weakClassifiers>
   </_>
  </stages>
  <features>
   <_>
    <rects>
     <_>8 7 6 2 -1.0</_>
     <_>8 7 3 1 2.0</_>
     <_>11 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 4 6 12 -1.0</_>
     <_>6 8 6 4 3.0</_>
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
     <_>13 9 1 4 -1.0</_>
     <_>13 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 10 10 -1.0</_>
     <_>10 8 5 5 2.0</_>
     <_>15 13 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 4 2 -1.0</_>
     <_>11 5 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 6 4 9 -1.0</_>
     <_>4 6 2 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 4 -1.0</_>
     <_>10 8 2 2 2.0</_>
     <_>12 10 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 15 4 4 -1.0</_>
     <_>7 17 4 2 2.0</_>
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
     <_>7 7 4 4 -1.0</_>
     <_>7 8 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 16 3 -1.0</_>
     <_>4 8 16 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 3 4 -1.0</_>
     <_>11 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 13 14 6 -1.0</_>
     <_>6 13 7 3 2.0</_>
     <_>13 16 7 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 3 4 -1.0</_>
     <_>11 0 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 12 10 8 -1.0</_>
     <_>8 12 5 4 2.0</_>
     <_>13 16 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 6 -1.0</_>
     <_>8 3 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 2 4 -1.0</_>
     <_>12 14 2 2 2.0</_>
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
     <_>7 3 4 1 -1.0</_>
     <_>9 3 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 6 7 -1.0</_>
     <_>16 6 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 16 7 4 -1.0</_>
     <_>3 18 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 15 9 4 -1.0</_>
     <_>3 17 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 12 3 -1.0</_>
     <_>4 14 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 3 19 -1.0</_>
     <_>7 0 1 19 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 3 15 -1.0</_>
     <_>7 1 1 15 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 4 8 4 -1.0</_>
     <_>4 4 4 2 2.0</_>
     <_>8 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 3 -1.0</_>
     <_>16 6 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 13 2 3 -1.0</_>
     <_>5 13 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 12 6 -1.0</_>
     <_>5 3 12 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 9 -1.0</_>
     <_>19 6 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 4 4 -1.0</_>
     <_>15 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 1 12 -1.0</_>
     <_>18 10 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 2 -1.0</_>
     <_>13 0 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 5 -1.0</_>
     <_>13 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 6 2 -1.0</_>
     <_>10 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 3 2 -1.0</_>
     <_>6 6 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 8 12 -1.0</_>
     <_>10 4 4 6 2.0</_>
     <_>14 10 4 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 2 18 -1.0</_>
     <_>8 1 1 18 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 4 7 -1.0</_>
     <_>8 4 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 3 18 -1.0</_>
     <_>9 0 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 1 -1.0</_>
     <_>16 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 3 3 -1.0</_>
     <_>17 3 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 8 4 -1.0</_>
     <_>11 0 4 2 2.0</_>
     <_>15 2 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 20 6 -1.0</_>
     <_>0 5 20 2 3.0</_>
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
     <_>8 8 3 10 -1.0</_>
     <_>9 8 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 8 -1.0</_>
     <_>9 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 3 -1.0</_>
     <_>4 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 11 -1.0</_>
     <_>8 0 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 18 6 -1.0</_>
     <_>6 11 6 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 3 7 3 -1.0</_>
     <_>13 4 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 13 14 3 -1.0</_>
     <_>5 14 14 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 12 9 -1.0</_>
     <_>12 4 4 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 10 6 -1.0</_>
     <_>6 12 5 3 2.0</_>
     <_>11 15 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 10 18 -1.0</_>
     <_>8 0 5 9 2.0</_>
     <_>13 9 5 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 8 2 -1.0</_>
     <_>13 14 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 4 7 -1.0</_>
     <_>2 7 2 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 4 8 -1.0</_>
     <_>3 3 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 8 10 3 -1.0</_>
     <_>12 8 5 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 4 -1.0</_>
     <_>6 11 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 8 5 3 -1.0</_>
     <_>2 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 1 6 -1.0</_>
     <_>5 15 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 3 3 -1.0</_>
     <_>16 3 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 2 3 4 -1.0</_>
     <_>14 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 12 5 -1.0</_>
     <_>11 1 6 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 12 3 6 -1.0</_>
     <_>6 12 1 6 3.0</_>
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
     <_>9 2 3 2 -1.0</_>
     <_>10 2 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 8 10 -1.0</_>
     <_>0 0 4 5 2.0</_>
     <_>4 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 12 3 5 -1.0</_>
     <_>8 12 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 8 4 -1.0</_>
     <_>2 15 4 2 2.0</_>
     <_>6 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 6 -1.0</_>
     <_>11 10 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 8 3 -1.0</_>
     <_>8 16 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 3 3 2 -1.0</_>
     <_>12 3 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 3 6 -1.0</_>
     <_>13 4 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 13 4 -1.0</_>
     <_>3 4 13 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 1 4 2 -1.0</_>
     <_>8 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 0 10 5 -1.0</_>
     <_>7 0 5 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 4 2 -1.0</_>
     <_>12 2 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 4 3 -1.0</_>
     <_>7 4 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 4 2 -1.0</_>
     <_>9 7 2 1 2.0</_>
     <_>11 8 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 5 4 -1.0</_>
     <_>14 7 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 11 3 3 -1.0</_>
     <_>3 12 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 8 3 -1.0</_>
     <_>1 10 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 8 5 -1.0</_>
     <_>4 12 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 6 4 -1.0</_>
     <_>9 7 3 2 2.0</_>
     <_>12 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 2 1 -1.0</_>
     <_>9 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 8 2 4 -1.0</_>
     <_>12 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 3 6 -1.0</_>
     <_>2 8 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 11 2 2 -1.0</_>
     <_>6 11 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 10 -1.0</_>
     <_>2 6 2 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 3 3 -1.0</_>
     <_>9 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 4 4 -1.0</_>
     <_>16 6 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 7 4 8 -1.0</_>
     <_>1 7 2 4 2.0</_>
     <_>3 11 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 10 5 4 -1.0</_>
     <_>11 11 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 6 1 12 -1.0</_>
     <_>16 12 1 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 18 3 -1.0</_>
     <_>2 13 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 10 1 4 -1.0</_>
     <_>10 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 2 -1.0</_>
     <_>8 5 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 4 6 -1.0</_>
     <_>11 8 2 3 2.0</_>
     <_>13 11 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 10 4 -1.0</_>
     <_>8 1 5 2 2.0</_>
     <_>13 3 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 2 6 -1.0</_>
     <_>11 3 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 2 6 -1.0</_>
     <_>14 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 3 -1.0</_>
     <_>10 1 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 2 3 -1.0</_>
     <_>14 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 7 2 -1.0</_>
     <_>8 2 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 6 16 -1.0</_>
     <_>2 1 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 8 10 -1.0</_>
     <_>9 2 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 4 8 14 -1.0</_>
     <_>0 4 4 7 2.0</_>
     <_>4 11 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 3 2 -1.0</_>
     <_>6 15 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 9 2 2 -1.0</_>
     <_>4 10 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 7 3 12 -1.0</_>
     <_>4 11 3 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 4 6 2 -1.0</_>
     <_>10 4 3 1 2.0</_>
     <_>13 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 3 3 -1.0</_>
     <_>8 5 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 0 3 9 -1.0</_>
     <_>12 3 1 3 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 1 3 1 -1.0</_>
     <_>12 1 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 7 3 5 -1.0</_>
     <_>11 7 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 11 4 -1.0</_>
     <_>5 2 11 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 12 4 4 -1.0</_>
     <_>12 12 2 2 2.0</_>
     <_>14 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 14 9 1 -1.0</_>
     <_>12 14 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 6 6 -1.0</_>
     <_>15 8 2 6 3.0</_>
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
     <_>15 1 4 3 -1.0</_>
     <_>15 2 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 3 -1.0</_>
     <_>9 6 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 14 3 2 -1.0</_>
     <_>7 14 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 3 18 8 -1.0</_>
     <_>9 3 9 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 7 4 3 -1.0</_>
     <_>16 8 4 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 13 5 3 -1.0</_>
     <_>1 14 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 3 -1.0</_>
     <_>17 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 11 8 4 -1.0</_>
     <_>12 13 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 8 2 -1.0</_>
     <_>9 6 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 6 8 -1.0</_>
     <_>10 1 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 3 8 3 -1.0</_>
     <_>12 4 8 1 3.0</_>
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
     <_>10 8 3 3 -1.0</_>
     <_>11 8 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 4 6 -1.0</_>
     <_>2 12 2 3 2.0</_>
     <_>4 15 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 4 4 8 -1.0</_>
     <_>16 4 2 4 2.0</_>
     <_>18 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 3 -1.0</_>
     <_>5 0 10 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 6 6 -1.0</_>
     <_>7 10 2 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 3 -1.0</_>
     <_>13 3 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 4 -1.0</_>
     <_>18 4 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 3 -1.0</_>
     <_>10 6 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 6 8 -1.0</_>
     <_>9 2 2 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 5 -1.0</_>
     <_>8 5 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 8 -1.0</_>
     <_>8 5 4 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 12 12 -1.0</_>
     <_>7 2 4 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 6 1 4 -1.0</_>
     <_>17 8 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 2 6 -1.0</_>
     <_>13 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 1 4 -1.0</_>
     <_>15 7 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 1 3 4 -1.0</_>
     <_>15 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 18 7 2 -1.0</_>
     <_>4 19 7 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 15 9 4 -1.0</_>
     <_>5 17 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 2 7 -1.0</_>
     <_>15 6 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 1 3 -1.0</_>
     <_>4 13 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 10 -1.0</_>
     <_>15 5 4 5 2.0</_>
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
     <_>14 0 3 5 -1.0</_>
     <_>15 0 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 1 8 -1.0</_>
     <_>3 14 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 10 2 -1.0</_>
     <_>8 1 10 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 5 3 -1.0</_>
     <_>15 9 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 5 4 11 -1.0</_>
     <_>16 5 2 11 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 4 1 16 -1.0</_>
     <_>17 12 1 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 10 1 3 -1.0</_>
     <_>5 11 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 9 3 11 -1.0</_>
     <_>18 9 1 11 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 18 10 -1.0</_>
     <_>0 0 9 5 2.0</_>
     <_>9 5 9 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 3 -1.0</_>
     <_>5 9 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 8 14 -1.0</_>
     <_>0 6 4 7 2.0</_>
     <_>4 13 4 7 2.0</_>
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
     <_>5 2 9 4 -1.0</_>
     <_>5 3 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 3 4 -1.0</_>
     <_>14 1 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 10 1 -1.0</_>
     <_>14 2 5 1 2.0</_>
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
     <_>10 11 2 2 -1.0</_>
     <_>10 12 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 13 4 6 -1.0</_>
     <_>10 13 2 3 2.0</_>
     <_>12 16 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 4 9 -1.0</_>
     <_>12 13 4 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 9 15 -1.0</_>
     <_>4 9 3 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 13 8 4 -1.0</_>
     <_>8 13 4 2 2.0</_>
     <_>12 15 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 3 18 -1.0</_>
     <_>13 2 1 18 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 3 1 -1.0</_>
     <_>10 0 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 5 6 2 -1.0</_>
     <_>7 5 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 7 3 -1.0</_>
     <_>13 5 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 7 3 -1.0</_>
     <_>11 9 7 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 0 4 12 -1.0</_>
     <_>15 0 2 6 2.0</_>
     <_>17 6 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 6 9 4 -1.0</_>
     <_>0 8 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 18 -1.0</_>
     <_>0 0 10 9 2.0</_>
     <_>10 9 10 9 2.0</_>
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
     <_>11 4 6 3 -1.0</_>
     <_>11 5 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 8 8 -1.0</_>
     <_>12 4 4 4 2.0</_>
     <_>16 8 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 7 4 6 -1.0</_>
     <_>15 7 2 6 2.0</_>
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
     <_>14 0 6 2 -1.0</_>
     <_>16 0 2 2 3.0</_>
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
     <_>9 1 4 2 -1.0</_>
     <_>11 1 2 2 2.0</_>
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
     <_>17 2 2 4 -1.0</_>
     <_>18 2 1 4 2.0</_>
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
     <_>4 0 5 2 -1.0</_>
     <_>4 1 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 10 16 -1.0</_>
     <_>12 2 5 16 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 17 11 3 -1.0</_>
     <_>9 18 11 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 6 10 -1.0</_>
     <_>17 6 3 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 1 4 -1.0</_>
     <_>16 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 15 3 3 -1.0</_>
     <_>1 16 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 6 4 -1.0</_>
     <_>10 8 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 1 3 17 -1.0</_>
     <_>10 1 1 17 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 8 2 4 -1.0</_>
     <_>17 8 1 4 2.0</_>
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
     <_>14 11 6 5 -1.0</_>
     <_>16 11 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 13 -1.0</_>
     <_>13 5 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 5 3 6 -1.0</_>
     <_>13 7 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 3 6 -1.0</_>
     <_>10 4 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 6 3 6 -1.0</_>
     <_>10 6 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 14 3 5 -1.0</_>
     <_>16 14 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 8 3 2 -1.0</_>
     <_>12 8 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 4 2 -1.0</_>
     <_>8 6 2 1 2.0</_>
     <_>10 7 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 15 3 3 -1.0</_>
     <_>6 16 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 8 -1.0</_>
     <_>14 4 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 0 3 4 -1.0</_>
     <_>14 0 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 2 2 6 -1.0</_>
     <_>16 5 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 0 3 4 -1.0</_>
     <_>14 2 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 3 -1.0</_>
     <_>0 1 20 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 6 2 7 -1.0</_>
     <_>14 6 1 7 2.0</_>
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
     <_>0 16 2 3 -1.0</_>
     <_>0 17 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 13 2 4 -1.0</_>
     <_>0 14 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 2 12 -1.0</_>
     <_>11 6 2 4 3.0</_>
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
     <_>2 5 16 6 -1.0</_>
     <_>6 5 8 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 4 1 -1.0</_>
     <_>8 2 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 3 4 -1.0</_>
     <_>8 0 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 6 3 -1.0</_>
     <_>1 7 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 1 14 4 -1.0</_>
     <_>4 1 7 2 2.0</_>
     <_>11 3 7 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 6 2 3 -1.0</_>
     <_>3 7 2 1 3.0</_>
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
     <_>18 4 1 8 -1.0</_>
     <_>18 8 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 11 2 9 -1.0</_>
     <_>19 11 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 10 3 8 -1.0</_>
     <_>17 14 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 6 16 -1.0</_>
     <_>4 2 2 16 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 4 -1.0</_>
     <_>9 6 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 8 -1.0</_>
     <_>11 3 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 7 -1.0</_>
     <_>9 5 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 5 -1.0</_>
     <_>7 8 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 15 6 5 -1.0</_>
     <_>11 15 2 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 16 8 4 -1.0</_>
     <_>1 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 15 6 -1.0</_>
     <_>0 16 15 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 16 -1.0</_>
     <_>0 4 3 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 8 5 4 -1.0</_>
     <_>15 9 5 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 10 1 2 -1.0</_>
     <_>4 11 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 6 6 -1.0</_>
     <_>6 7 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 7 1 3 -1.0</_>
     <_>7 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 2 4 -1.0</_>
     <_>8 7 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 8 3 4 -1.0</_>
     <_>8 9 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 6 12 -1.0</_>
     <_>11 0 2 12 3.0</_>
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
     <_>15 0 3 6 -1.0</_>
     <_>16 2 1 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 4 1 -1.0</_>
     <_>18 0 2 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 9 3 9 -1.0</_>
     <_>8 9 1 9 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 2 10 -1.0</_>
     <_>2 3 1 5 2.0</_>
     <_>3 8 1 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 5 6 -1.0</_>
     <_>6 14 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 9 4 4 -1.0</_>
     <_>15 9 2 2 2.0</_>
     <_>17 11 2 2 2.0</_>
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
     <_>14 8 6 6 -1.0</_>
     <_>16 10 2 2 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 8 3 8 -1.0</_>
     <_>4 12 3 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 12 2 2 -1.0</_>
     <_>4 12 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 13 8 2 -1.0</_>
     <_>11 13 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 1 4 -1.0</_>
     <_>10 1 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 1 4 -1.0</_>
     <_>12 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 5 3 -1.0</_>
     <_>10 2 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 0 2 3 -1.0</_>
     <_>1 1 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 9 3 1 -1.0</_>
     <_>7 9 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 4 6 10 -1.0</_>
     <_>11 4 2 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 0 4 8 -1.0</_>
     <_>5 0 2 4 2.0</_>
     <_>7 4 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 14 3 3 -1.0</_>
     <_>0 15 3 1 3.0</_>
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
     <_>2 9 2 8 -1.0</_>
     <_>2 13 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 9 4 -1.0</_>
     <_>2 13 9 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 8 8 -1.0</_>
     <_>4 12 4 4 2.0</_>
     <_>8 16 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 8 -1.0</_>
     <_>10 10 6 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 18 5 -1.0</_>
     <_>8 10 6 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 18 12 1 -1.0</_>
     <_>13 18 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 2 16 18 -1.0</_>
     <_>1 2 8 9 2.0</_>
     <_>9 11 8 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 10 3 5 -1.0</_>
     <_>13 10 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 5 6 -1.0</_>
     <_>6 2 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 6 2 -1.0</_>
     <_>9 0 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 1 4 4 -1.0</_>
     <_>5 1 2 2 2.0</_>
     <_>7 3 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 14 8 3 -1.0</_>
     <_>11 15 8 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 16 2 1 -1.0</_>
     <_>12 16 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 7 1 3 -1.0</_>
     <_>13 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 4 13 -1.0</_>
     <_>10 4 2 13 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 3 -1.0</_>
     <_>18 2 2 1 3.0</_>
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
     <_>13 9 1 2 -1.0</_>
     <_>13 10 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 9 6 3 -1.0</_>
     <_>11 10 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 6 2 -1.0</_>
     <_>10 8 3 1 2.0</_>
     <_>13 9 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 10 3 10 -1.0</_>
     <_>17 10 1 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 3 16 -1.0</_>
     <_>14 7 3 8 2.0</_>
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
     <_>5 2 9 6 -1.0</_>
     <_>5 4 9 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 8 4 -1.0</_>
     <_>4 17 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 8 4 -1.0</_>
     <_>4 1 4 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 12 14 8 -1.0</_>
     <_>6 12 7 4 2.0</_>
     <_>13 16 7 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 8 5 -1.0</_>
     <_>10 5 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 8 9 -1.0</_>
     <_>8 14 8 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 9 3 8 -1.0</_>
     <_>1 9 1 8 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 3 13 -1.0</_>
     <_>1 0 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 2 14 -1.0</_>
     <_>2 1 1 7 2.0</_>
     <_>3 8 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 6 2 3 -1.0</_>
     <_>18 7 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 3 5 -1.0</_>
     <_>14 11 1 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 2 2 7 -1.0</_>
     <_>18 2 1 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 2 3 -1.0</_>
     <_>4 13 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 12 6 -1.0</_>
     <_>2 14 12 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 3 4 6 -1.0</_>
     <_>14 3 2 3 2.0</_>
     <_>16 6 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 10 -1.0</_>
     <_>19 0 1 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 4 1 6 -1.0</_>
     <_>18 7 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 7 3 2 -1.0</_>
     <_>17 8 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 8 4 4 -1.0</_>
     <_>14 8 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 2 12 -1.0</_>
     <_>15 11 2 4 3.0</_>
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
     <_>7 4 5 8 -1.0</_>
     <_>7 8 5 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 8 14 9 -1.0</_>
     <_>12 8 7 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 13 4 4 -1.0</_>
     <_>3 13 2 2 2.0</_>
     <_>5 15 2 2 2.0</_>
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
     <_>4 4 4 3 -1.0</_>
     <_>5 4 2 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 3 6 -1.0</_>
     <_>12 9 3 2 3.0</_>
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
     <_>0 5 20 8 -1.0</_>
     <_>5 5 10 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 14 4 6 -1.0</_>
     <_>5 16 4 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 6 5 3 -1.0</_>
     <_>14 7 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 2 8 6 -1.0</_>
     <_>4 4 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 7 4 3 -1.0</_>
     <_>2 8 4 1 3.0</_>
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
     <_>18 5 2 8 -1.0</_>
     <_>18 5 1 4 2.0</_>
     <_>19 9 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 6 4 2 -1.0</_>
     <_>2 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 8 2 -1.0</_>
     <_>8 5 4 1 2.0</_>
     <_>12 6 4 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 2 6 6 -1.0</_>
     <_>9 4 6 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 9 4 2 -1.0</_>
     <_>11 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 2 9 3 -1.0</_>
     <_>10 3 9 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 6 -1.0</_>
     <_>2 5 9 3 2.0</_>
     <_>11 8 9 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 1 2 4 -1.0</_>
     <_>17 1 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 3 6 -1.0</_>
     <_>12 3 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 6 4 -1.0</_>
     <_>14 4 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 2 6 3 -1.0</_>
     <_>15 2 3 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 17 8 3 -1.0</_>
     <_>11 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 2 12 13 -1.0</_>
     <_>9 2 4 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 12 6 4 -1.0</_>
     <_>4 12 3 2 2.0</_>
     <_>7 14 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 16 8 2 -1.0</_>
     <_>11 16 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 12 2 2 -1.0</_>
     <_>2 12 1 2 2.0</_>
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
     <_>0 16 20 2 -1.0</_>
     <_>10 16 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 2 6 -1.0</_>
     <_>9 2 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 17 3 3 -1.0</_>
     <_>17 18 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 15 3 3 -1.0</_>
     <_>5 15 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 2 1 12 -1.0</_>
     <_>0 6 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 9 6 2 -1.0</_>
     <_>8 9 3 1 2.0</_>
     <_>11 10 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 2 6 -1.0</_>
     <_>9 7 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 4 -1.0</_>
     <_>10 7 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 0 12 2 -1.0</_>
     <_>3 0 6 1 2.0</_>
     <_>9 1 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 6 8 8 -1.0</_>
     <_>5 6 4 4 2.0</_>
     <_>9 10 4 4 2.0</_>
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
     <_>9 0 2 1 -1.0</_>
     <_>10 0 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 4 3 2 -1.0</_>
     <_>12 4 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 1 4 2 -1.0</_>
     <_>9 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 1 -1.0</_>
     <_>10 0 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 7 1 8 -1.0</_>
     <_>0 11 1 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 0 9 2 -1.0</_>
     <_>7 1 9 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 0 8 2 -1.0</_>
     <_>9 1 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 1 9 1 -1.0</_>
     <_>10 1 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 0 2 4 -1.0</_>
     <_>16 1 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 1 4 -1.0</_>
     <_>10 13 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 9 10 -1.0</_>
     <_>5 5 3 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 4 3 3 -1.0</_>
     <_>13 4 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 4 6 4 -1.0</_>
     <_>10 4 2 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 2 3 -1.0</_>
     <_>12 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 0 2 2 -1.0</_>
     <_>18 0 1 1 2.0</_>
     <_>19 1 1 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 6 9 2 -1.0</_>
     <_>13 6 3 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 7 2 3 -1.0</_>
     <_>15 8 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 6 7 -1.0</_>
     <_>15 2 2 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 2 10 -1.0</_>
     <_>10 6 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 17 6 3 -1.0</_>
     <_>0 18 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 4 4 4 -1.0</_>
     <_>13 4 2 2 2.0</_>
     <_>15 6 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 16 4 4 -1.0</_>
     <_>4 17 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 1 6 4 -1.0</_>
     <_>12 1 3 2 2.0</_>
     <_>15 3 3 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 9 3 -1.0</_>
     <_>11 1 3 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 8 6 -1.0</_>
     <_>4 16 8 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 0 10 15 -1.0</_>
     <_>15 0 5 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 11 3 9 -1.0</_>
     <_>8 14 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 3 16 6 -1.0</_>
     <_>1 3 8 3 2.0</_>
     <_>9 6 8 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 2 12 7 -1.0</_>
     <_>13 2 6 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 15 4 3 -1.0</_>
     <_>18 15 2 3 2.0</_>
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
     <_>8 4 3 2 -1.0</_>
     <_>8 5 3 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 5 3 7 -1.0</_>
     <_>15 5 1 7 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 7 3 1 -1.0</_>
     <_>10 7 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 4 6 -1.0</_>
     <_>11 8 2 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 8 3 2 -1.0</_>
     <_>11 8 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 2 1 12 -1.0</_>
     <_>11 6 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 11 8 7 -1.0</_>
     <_>12 11 4 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 9 4 2 -1.0</_>
     <_>7 9 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 7 9 10 -1.0</_>
     <_>9 7 3 10 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 5 8 10 -1.0</_>
     <_>8 5 4 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 13 1 4 -1.0</_>
     <_>12 15 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 11 3 4 -1.0</_>
     <_>16 11 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 4 16 -1.0</_>
     <_>2 3 2 8 2.0</_>
     <_>4 11 2 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 5 18 3 -1.0</_>
     <_>0 6 18 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 2 1 6 -1.0</_>
     <_>13 4 1 2 3.0</_>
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
     <_>10 2 3 3 -1.0</_>
     <_>11 3 1 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 5 18 3 -1.0</_>
     <_>2 6 18 1 3.0</_>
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
     <_>4 12 12 2 -1.0</_>
     <_>10 12 6 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 5 2 3 -1.0</_>
     <_>16 6 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 2 6 -1.0</_>
     <_>13 3 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 3 1 4 -1.0</_>
     <_>19 5 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 7 4 4 -1.0</_>
     <_>13 7 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 1 4 4 -1.0</_>
     <_>13 3 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 1 6 -1.0</_>
     <_>18 4 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 1 2 14 -1.0</_>
     <_>19 1 1 14 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 15 4 4 -1.0</_>
     <_>2 17 4 2 2.0</_>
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
     <_>7 2 5 3 -1.0</_>
     <_>7 3 5 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 5 3 6 -1.0</_>
     <_>13 5 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>11 12 1 4 -1.0</_>
     <_>11 14 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>13 11 2 9 -1.0</_>
     <_>14 11 1 9 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>15 6 1 8 -1.0</_>
     <_>15 10 1 4 2.0</_>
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
     <_>8 3 5 6 -1.0</_>
     <_>8 5 5 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>17 3 3 14 -1.0</_>
     <_>18 3 1 14 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 2 3 12 -1.0</_>
     <_>3 6 1 4 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 9 3 4 -1.0</_>
     <_>2 9 1 4 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 5 3 12 -1.0</_>
     <_>9 5 1 12 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 3 6 7 -1.0</_>
     <_>10 3 3 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 2 17 16 -1.0</_>
     <_>3 10 17 8 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>18 2 2 2 -1.0</_>
     <_>19 2 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 0 6 3 -1.0</_>
     <_>14 1 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 0 20 2 -1.0</_>
     <_>5 0 10 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 4 3 6 -1.0</_>
     <_>8 4 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 8 3 1 -1.0</_>
     <_>7 8 1 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 6 2 -1.0</_>
     <_>10 6 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 6 3 2 -1.0</_>
     <_>9 6 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 7 6 3 -1.0</_>
     <_>10 8 2 1 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>9 5 3 6 -1.0</_>
     <_>10 5 1 6 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>4 14 10 3 -1.0</_>
     <_>4 15 10 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 3 11 14 -1.0</_>
     <_>6 10 11 7 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 9 2 6 -1.0</_>
     <_>3 11 2 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 1 3 2 -1.0</_>
     <_>15 1 1 2 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 8 13 3 -1.0</_>
     <_>1 9 13 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 7 8 5 -1.0</_>
     <_>7 7 4 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>6 0 4 2 -1.0</_>
     <_>8 0 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>16 17 2 3 -1.0</_>
     <_>16 18 2 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 3 3 3 -1.0</_>
     <_>11 3 1 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 15 15 -1.0</_>
     <_>6 9 5 5 9.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>5 3 9 1 -1.0</_>
     <_>8 3 3 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 1 3 13 -1.0</_>
     <_>1 1 1 13 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 3 16 2 -1.0</_>
     <_>2 3 8 1 2.0</_>
     <_>10 4 8 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 1 17 15 -1.0</_>
     <_>2 6 17 5 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 13 5 2 -1.0</_>
     <_>2 14 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 12 10 -1.0</_>
     <_>9 5 6 10 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 8 15 -1.0</_>
     <_>5 3 4 15 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 10 16 3 -1.0</_>
     <_>2 11 16 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>0 11 10 2 -1.0</_>
     <_>0 11 5 1 2.0</_>
     <_>5 12 5 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 14 6 3 -1.0</_>
     <_>1 15 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 11 12 6 -1.0</_>
     <_>10 11 6 6 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 1 8 2 -1.0</_>
     <_>14 1 4 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>7 5 3 6 -1.0</_>
     <_>8 7 1 2 9.0</_>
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
     <_>13 14 1 4 -1.0</_>
     <_>13 16 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>14 14 1 6 -1.0</_>
     <_>14 17 1 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 5 4 4 -1.0</_>
     <_>4 5 2 4 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>3 3 4 10 -1.0</_>
     <_>3 3 2 5 2.0</_>
     <_>5 8 2 5 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 4 12 1 -1.0</_>
     <_>5 4 6 1 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>10 15 4 4 -1.0</_>
     <_>10 15 2 2 2.0</_>
     <_>12 17 2 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>2 12 9 3 -1.0</_>
     <_>5 12 3 3 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>8 0 8 4 -1.0</_>
     <_>8 2 8 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>1 4 6 3 -1.0</_>
     <_>1 5 6 1 3.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>12 14 8 6 -1.0</_>
     <_>12 14 4 3 2.0</_>
     <_>16 17 4 3 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
   <_>
    <rects>
     <_>19 2 1 4 -1.0</_>
     <_>19 3 1 2 2.0</_>
    </rects>
    <tilted>0</tilted>
   </_>
  </features>
 </cascade>
</opencv_storage>
