<?xml version="1.0" encoding="UTF-8"?>
<!-- The zip for a class that has only a JDK. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>classroom</id>
  <formats>
    <format>zip</format>
  </formats>
  <baseDirectory>rollcall</baseDirectory>
  <files>
    <file>
      <source>target/rollcall.jar</source>
    </file>
    <file>
      <source>../rollcall</source>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>src/main/resources/META-INF/THIRD-PARTY.txt</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>rollcall.cmd</include>
        <include>README.md</include>
        <include>CONTRIBUTING.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
