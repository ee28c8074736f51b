module consumer {
    requires dev.cdccodec.canal;
}
