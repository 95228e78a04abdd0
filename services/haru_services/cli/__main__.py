from haru_services.cli.main import main

main(prog_name="haru")
